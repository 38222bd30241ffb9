package harness;

import boot.Gate;
import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.ClassDefinition;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Puts a call of ours at the start of some of the JDK's methods. Java has had no security manager since version 24. */
final class JdkHooks {
    private final List<Gate.Hook> hooks = new ArrayList<>();
    private final Map<Class<?>, ClassFile> edited = new LinkedHashMap<>();

    /** Hooks the methods of a class whose names match. It is an error if there are none, since they would go unguarded. */
    void add(Class<?> type, String names, Gate.Hook hook) throws IOException {
        add(List.of(type), names, hook);
    }

    /** The same, for methods that any of some classes may declare. */
    void add(List<Class<?>> types, String names, Gate.Hook hook) throws IOException {
        int count = 0;
        for (Class<?> type : types) {
            ClassFile file = fileOf(type);
            for (ClassFile.Member method : file.methods) {
                if (!file.text(method.name()).matches(names) || file.codeOf(method) == null) continue;
                Prologue.insert(file, method, Wrappers.callOfGate(file, hooks.size(), method));
                count++;
            }
        }
        if (count == 0) throw new LinkageError("this JDK has no " + names + " in " + types + ", so its programs cannot be confined");
        hooks.add(hook);
    }

    private ClassFile fileOf(Class<?> type) throws IOException {
        if (!edited.containsKey(type)) {
            try (InputStream bytes = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
                edited.put(type, new ClassFile(bytes.readAllBytes()));
            }
        }
        return edited.get(type);
    }

    void install(Instrumentation jvm) throws IOException, ClassNotFoundException, UnmodifiableClassException {
        Gate.hooks = hooks.toArray(new Gate.Hook[0]);
        Map<String, Set<Module>> opened = Map.of("sun.nio.fs", Set.of(JdkHooks.class.getModule()));
        jvm.redefineModule(Object.class.getModule(), Set.of(Gate.class.getModule()), Map.of(), opened, Set.of(), Map.of());
        List<ClassDefinition> definitions = new ArrayList<>();
        for (var entry : edited.entrySet()) definitions.add(new ClassDefinition(entry.getKey(), entry.getValue().toBytes()));
        jvm.redefineClasses(definitions.toArray(new ClassDefinition[0]));
    }
}
