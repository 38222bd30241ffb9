import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.*;
import java.lang.reflect.Method;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.type.*;
import javax.lang.model.util.*;
import javax.tools.*;

/**
 * Type-checks batches of source files with javac, and prints their trees as lines of JSON (see src/javac/tree.ts).
 *
 * A batch on standard input is a count, and for each file its name, whether its tree is wanted, and its text.
 * Types and symbols are printed once and then named by number. The numbers hold across batches.
 */
public class TypedTrees {
    private static final List<String> OPTIONS =
        List.of("-proc:none", "-nowarn", "-Xmaxerrs", "100000", "--should-stop=ifError=FLOW");
    /** What the types and symbols already tell. */
    private static final Set<String> UNWANTED = Set.of(
        "getKind", "getModifiers", "getTypeParameters", "getTypeArguments", "getReturnType", "getThrows",
        "getExtendsClause", "getImplementsClause", "getPermitsClause", "getAnnotations", "getDimAnnotations",
        "getReceiverParameter", "getNameExpression", "getDefaultValue", "getLabels", "getSimpleName");

    private static final PrintStream OUT =
        new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16), false);
    private static final Map<String, Integer> IDS = new HashMap<>();
    private static final Map<Class<?>, List<Method>> GETTERS = new HashMap<>();
    private static int lastId;

    private final Map<Object, Integer> known = new IdentityHashMap<>();
    private final Trees trees;
    private final Types types;
    private final Elements elements;

    private static class Source extends SimpleJavaFileObject {
        final String name;
        final boolean wanted;
        final String text;

        /** A compact source file's class is named after the last part of the URI. */
        Source(String name, DataInputStream in) throws Exception {
            super(new URI("source", null, "/" + ++lastId + "/" + name, null), Kind.SOURCE);
            this.name = name;
            wanted = in.readBoolean();
            text = readText(in);
        }

        @Override public String getName() { return name; }
        @Override public CharSequence getCharContent(boolean ignoreErrors) { return text; }
        @Override public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }

    private TypedTrees(JavacTask task) {
        trees = Trees.instance(task);
        types = task.getTypes();
        elements = task.getElements();
    }

    public static void main(String[] args) throws Exception {
        DataInputStream in = new DataInputStream(new BufferedInputStream(System.in));
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, Locale.ENGLISH, null);
        files.setLocation(StandardLocation.CLASS_PATH, List.of());
        while (in.read() >= 0) {
            List<Source> sources = new ArrayList<>();
            for (int count = in.readInt(); count > 0; count--) sources.add(new Source(readText(in), in));
            while (!sources.isEmpty() && !compile(compiler, files, sources)) continue;
            OUT.println("{\"done\":true}");
            OUT.flush();
        }
    }

    private static String readText(DataInputStream in) throws IOException {
        return new String(in.readNBytes(in.readInt()), StandardCharsets.UTF_8);
    }

    /** Returns false if it had to drop files with syntax errors, which would keep javac from typing the rest. */
    private static boolean compile(JavaCompiler compiler, JavaFileManager files, List<Source> sources)
            throws Exception {
        Set<String> failed = new HashSet<>();
        DiagnosticListener<JavaFileObject> listener = problem -> {
            if (problem.getKind() != Diagnostic.Kind.ERROR || problem.getSource() == null) return;
            String file = problem.getSource().getName();
            if (failed.add(file)) {
                OUT.println(object("failed", quote(file), "line", problem.getLineNumber(),
                    "code", quote(problem.getCode()), "message", quote(problem.getMessage(Locale.ENGLISH))));
            }
        };
        JavacTask task = (JavacTask) compiler.getTask(Writer.nullWriter(), files, listener, OPTIONS, null, sources);
        Iterable<? extends CompilationUnitTree> units = task.parse();
        if (sources.removeIf(source -> failed.contains(source.name))) return false;
        task.analyze();
        TypedTrees printer = new TypedTrees(task);
        Iterator<Source> each = sources.iterator();
        for (CompilationUnitTree unit : units) {
            Source source = each.next();
            if (!source.wanted || failed.contains(source.name)) continue;
            StringBuilder json = new StringBuilder("{\"file\":" + quote(source.name) + ",\"classes\":");
            List<? extends Tree> classes = unit.getTypeDecls().stream().filter(ClassTree.class::isInstance).toList();
            try {
                printer.value(json, new TreePath(unit), classes);
                OUT.println(json.append('}'));
            } catch (RuntimeException | StackOverflowError e) {
                OUT.println(object("failed", quote(source.name), "line", 1, "code", quote(""), "message", quote(e)));
            }
        }
        return true;
    }

    private void value(StringBuilder json, TreePath parent, Object value) throws Exception {
        if (value instanceof Tree tree) {
            node(json, new TreePath(parent, tree));
        } else if (value instanceof List<?> list) {
            String separator = "";
            json.append('[');
            for (Object item : list) {
                value(json.append(separator), parent, item);
                separator = ",";
            }
            json.append(']');
        } else {
            json.append(quote(value));
        }
    }

    private void node(StringBuilder json, TreePath path) throws Exception {
        Tree tree = path.getLeaf();
        if (tree instanceof ParenthesizedTree parentheses) {
            value(json, path, parentheses.getExpression());
            return;
        }
        Class<?> form = tree.getKind().asInterface();
        SourcePositions positions = trees.getSourcePositions();
        json.append("{\"kind\":\"").append(form.getSimpleName().replace("Tree", "")).append('"');
        field(json, "start", positions.getStartPosition(path.getCompilationUnit(), tree));
        field(json, "end", positions.getEndPosition(path.getCompilationUnit(), tree));
        TypeMirror type = tree instanceof MethodTree ? null : trees.getTypeMirror(path);
        if (type != null) field(json, "type", type(type));
        Element element = trees.getElement(path);
        if (element != null && !(element instanceof PackageElement)) field(json, "symbol", symbol(element));
        details(json, path, type, element);
        for (Method getter : GETTERS.computeIfAbsent(form, TypedTrees::getters)) {
            Object child = getter.invoke(tree);
            if (child == null) continue;
            String name = getter.getName().equals("getType") ? "getTypeTree" : getter.getName();
            json.append(",\"").append(Character.toLowerCase(name.charAt(3))).append(name, 4, name.length());
            value(json.append("\":"), path, child);
        }
        json.append('}');
    }

    /** The getters are found by reflection, so that one build reads the trees of every JDK. */
    private static List<Method> getters(Class<?> form) {
        boolean hasType = form == InstanceOfTree.class;
        return Arrays.stream(form.getMethods())
            .filter(method -> method.getName().startsWith("get") && !UNWANTED.contains(method.getName()))
            .filter(method -> hasType || !method.getName().equals("getType"))
            .filter(method -> form != CaseTree.class || !method.getName().equals("getExpression"))
            .filter(method -> form != NewClassTree.class || !method.getName().equals("getIdentifier"))
            .toList();
    }

    private void details(StringBuilder json, TreePath path, TypeMirror type, Element element) throws Exception {
        Tree tree = path.getLeaf();
        if (tree instanceof BinaryTree || tree instanceof UnaryTree || tree instanceof CompoundAssignmentTree) {
            field(json, "operator", quote(tree.getKind()));
        } else if (tree instanceof MethodInvocationTree call && element instanceof ExecutableElement method) {
            signature(json, path, method, trees.getTypeMirror(new TreePath(path, call.getMethodSelect())),
                call.getArguments());
        } else if (tree instanceof NewClassTree call && element instanceof ExecutableElement constructor
                && type.getKind() == TypeKind.DECLARED) {
            signature(json, path, constructor, types.asMemberOf((DeclaredType) type, constructor),
                call.getArguments());
        } else if (tree instanceof LambdaExpressionTree || tree instanceof MemberReferenceTree) {
            ExecutableElement method =
                type.getKind() == TypeKind.DECLARED ? functionOf((TypeElement) types.asElement(type)) : null;
            if (method != null) field(json, "signature", type(types.asMemberOf((DeclaredType) type, method)));
        } else if (tree instanceof ClassTree && element instanceof TypeElement owner) {
            field(json, "fromInterfaces", fromInterfaces(owner));
            field(json, "standIns", standIns(owner));
        } else if (tree instanceof CaseTree) {
            List<?> labels = (List<?>) CaseTree.class.getMethod("getLabels").invoke(tree);
            List<?> special = labels.stream()
                .filter(label -> ((Tree) label).getKind().name().matches("(PATTERN|DEFAULT)_CASE_LABEL"))
                .toList();
            value(json.append(",\"labels\":"), path, special);
        }
    }

    private void signature(StringBuilder json, TreePath path, ExecutableElement method, TypeMirror type,
            List<? extends Tree> arguments) {
        field(json, "signature", type(type instanceof ExecutableType ? type : method.asType()));
        if (!method.isVarArgs()) return;
        int last = method.getParameters().size() - 1;
        boolean passesArray = arguments.size() == last + 1 && types.isAssignable(
            trees.getTypeMirror(new TreePath(path, arguments.get(last))),
            types.erasure(method.getParameters().get(last).asType()));
        field(json, "passesArray", passesArray);
    }

    /** The methods that a class has only from its interfaces. */
    private List<String> fromInterfaces(TypeElement owner) {
        List<String> found = new ArrayList<>();
        if (owner.getInterfaces().isEmpty()) return found;
        List<ExecutableElement> methods = ElementFilter.methodsIn(elements.getAllMembers(owner));
        for (ExecutableElement method : methods) {
            Element from = method.getEnclosingElement();
            if (from == owner || !from.getKind().isInterface()) continue;
            if (methods.stream().anyMatch(other -> elements.overrides(other, method, owner))) continue;
            TypeMirror signature = types.asMemberOf((DeclaredType) owner.asType(), method);
            found.add(object("symbol", symbol(method), "signature", type(signature)));
        }
        return found;
    }

    /** The methods that a class inherits from a class, each with the methods that it overrides there. */
    private List<String> standIns(TypeElement owner) {
        List<String> found = new ArrayList<>();
        if (owner.getInterfaces().isEmpty()) return found;
        for (ExecutableElement method : ElementFilter.methodsIn(elements.getAllMembers(owner))) {
            Element from = method.getEnclosingElement();
            if (from == owner || from.getKind().isInterface() || fileOf(from) == null) continue;
            Set<Integer> overridden = new LinkedHashSet<>();
            findOverridden(method, owner, owner.asType(), overridden);
            found.add(object("symbol", symbol(method), "overrides", overridden));
        }
        return found;
    }

    /** The one abstract method of a functional interface. */
    private ExecutableElement functionOf(TypeElement owner) {
        if (!elements.isFunctionalInterface(owner)) return null;
        return ElementFilter.methodsIn(elements.getAllMembers(owner)).stream()
            .filter(method -> method.getModifiers().contains(Modifier.ABSTRACT))
            .filter(method -> !method.getSimpleName().toString().matches("equals|toString|hashCode"))
            .findFirst().orElse(null);
    }

    private int type(TypeMirror type) {
        Integer id = known.get(type);
        if (id != null) return id;
        // A captured wildcard can be its own bound.
        if (type.getKind() == TypeKind.TYPEVAR) known.put(type, intern(object("kind", quote("wildcard"))));
        id = switch (type.getKind()) {
            case ARRAY -> intern(object("kind", quote("array"), "element", type(((ArrayType) type).getComponentType())));
            case DECLARED -> {
                DeclaredType declared = (DeclaredType) type;
                TypeMirror outer = declared.getEnclosingType();
                yield intern(object("kind", quote("class"), "symbol", symbol(declared.asElement()),
                    "arguments", types(declared.getTypeArguments()),
                    "outer", outer.getKind() == TypeKind.DECLARED ? type(outer) : null));
            }
            case TYPEVAR -> {
                TypeVariable variable = (TypeVariable) type;
                if (!variable.asElement().getSimpleName().toString().startsWith("<")) {
                    known.remove(type);
                    yield intern(object("kind", quote("variable"), "symbol", symbol(variable.asElement())));
                }
                boolean hasLowerBound = variable.getLowerBound().getKind() != TypeKind.NULL;
                yield type(hasLowerBound ? variable.getLowerBound() : variable.getUpperBound());
            }
            case WILDCARD -> {
                WildcardType wildcard = (WildcardType) type;
                TypeMirror bound = wildcard.getExtendsBound() != null ? wildcard.getExtendsBound() : wildcard.getSuperBound();
                yield bound != null ? type(bound) : intern(object("kind", quote("wildcard")));
            }
            case INTERSECTION -> intern(object("kind", quote("intersection"), "parts", types(((IntersectionType) type).getBounds())));
            case UNION -> intern(object("kind", quote("union"), "parts", types(((UnionType) type).getAlternatives())));
            case EXECUTABLE -> intern(object("kind", quote("method"),
                "parameters", types(((ExecutableType) type).getParameterTypes()),
                "returns", type(((ExecutableType) type).getReturnType())));
            default -> intern(object("kind", quote(type.getKind().name().toLowerCase(Locale.ROOT))));
        };
        known.put(type, id);
        return id;
    }

    private List<Integer> types(List<? extends TypeMirror> list) {
        return list.stream().map(this::type).toList();
    }

    private static int intern(String type) {
        return IDS.computeIfAbsent(type, key -> {
            OUT.println(object("id", ++lastId, "type", type));
            return lastId;
        });
    }

    private int symbol(Element element) {
        Integer id = known.get(element);
        if (id != null) return id;
        String key = key(element);
        id = IDS.get(key);
        boolean isNew = id == null;
        if (isNew) id = ++lastId;
        known.put(element, id);
        if (isNew) {
            if (key != null) IDS.put(key, id);
            OUT.println(object("id", id, "symbol", describe(element)));
        }
        return id;
    }

    /** What names a symbol in every batch. A local variable needs no such name. */
    private String key(Element element) {
        if (element instanceof TypeElement type) return fileOf(type) + " " + elements.getBinaryName(type);
        String name = element.getKind() + " " + element.getSimpleName();
        if (element instanceof ExecutableElement) name += types.erasure(element.asType());
        else if (!element.getKind().isField() && !(element instanceof TypeParameterElement)) return null;
        return key(element.getEnclosingElement()) + " " + name;
    }

    private String fileOf(Element element) {
        while (element.getEnclosingElement() != null && !(element.getEnclosingElement() instanceof PackageElement)) {
            element = element.getEnclosingElement();
        }
        TreePath path = trees.getPath(element);
        return path == null ? null : path.getCompilationUnit().getSourceFile().getName();
    }

    private String describe(Element element) {
        Element owner = element.getEnclosingElement();
        while (owner != null && !(owner instanceof TypeElement)) owner = owner.getEnclosingElement();
        List<Object> fields = new ArrayList<>(Arrays.asList(
            "kind", quote(element.getKind()), "name", quote(element.getSimpleName()),
            "modifiers", element.getModifiers().stream().map(TypedTrees::quote).toList(),
            "owner", owner == null ? null : symbol(owner), "type", type(element.asType())));
        if (!element.getAnnotationMirrors().isEmpty() && fileOf(element) != null) {
            Collections.addAll(fields, "annotations", element.getAnnotationMirrors().stream().map(this::annotation).toList());
        }
        if (element instanceof Parameterizable generic) {
            Collections.addAll(fields, "typeParameters", generic.getTypeParameters().stream().map(this::symbol).toList());
        }
        if (element instanceof TypeElement type) {
            ExecutableElement function = functionOf(type);
            Collections.addAll(fields, "qualifiedName", quote(type.getQualifiedName()), "file", quote(fileOf(type)),
                "binaryName", quote(elements.getBinaryName(type)),
                "nesting", quote(type.getNestingKind()), "supertypes", types(types.directSupertypes(type.asType())));
            if (function != null) {
                Collections.addAll(fields, "function", symbol(function),
                    "signature", type(types.asMemberOf((DeclaredType) type.asType(), function)));
            }
        } else if (element instanceof ExecutableElement method) {
            Set<Integer> overridden = new LinkedHashSet<>();
            if (owner != null) findOverridden(method, (TypeElement) owner, owner.asType(), overridden);
            Collections.addAll(fields, "isVarArgs", method.isVarArgs(), "overrides", overridden);
        } else if (element instanceof VariableElement variable) {
            Collections.addAll(fields, "constant", quote(variable.getConstantValue()));
        } else if (element instanceof TypeParameterElement parameter) {
            Collections.addAll(fields, "supertypes", types(parameter.getBounds()));
        }
        return object(fields.toArray());
    }

    /** Each value that is written out is a list of texts, or of classes. */
    private String annotation(AnnotationMirror mirror) {
        List<Object> values = new ArrayList<>();
        mirror.getElementValues().forEach((name, given) -> {
            List<?> items = given.getValue() instanceof List<?> list ? list : List.of(given);
            Collections.addAll(values, name.getSimpleName().toString(), items.stream()
                .map(item -> ((AnnotationValue) item).getValue())
                .map(item -> item instanceof TypeMirror named ? object("type", type(named)) : quote(item))
                .toList());
        });
        return object("name", quote(mirror.getAnnotationType()), "values", values.isEmpty() ? "{}" : object(values.toArray()));
    }

    private void findOverridden(ExecutableElement method, TypeElement within, TypeMirror below, Set<Integer> found) {
        if (below.getKind() != TypeKind.DECLARED || method.getModifiers().contains(Modifier.STATIC)) return;
        for (TypeMirror above : types.directSupertypes(below)) {
            for (ExecutableElement other : ElementFilter.methodsIn(types.asElement(above).getEnclosedElements())) {
                if (elements.overrides(method, other, within)) found.add(symbol(other));
            }
            findOverridden(method, within, above, found);
        }
    }

    private static void field(StringBuilder json, String name, Object value) {
        json.append(",\"").append(name).append("\":").append(value);
    }

    /** An object from names and values that are JSON already. Null values are left out. */
    private static String object(Object... fields) {
        StringBuilder json = new StringBuilder();
        for (int i = 0; i < fields.length; i += 2) {
            if (fields[i + 1] != null) field(json, (String) fields[i], fields[i + 1]);
        }
        return "{" + json.substring(1) + "}";
    }

    /** A value as a JSON string, in ASCII. */
    private static String quote(Object value) {
        if (value == null) return null;
        StringBuilder json = new StringBuilder("\"");
        for (char c : (value instanceof Float number ? (Object) number.doubleValue() : value).toString().toCharArray()) {
            if (c >= ' ' && c <= '~' && c != '"' && c != '\\') json.append(c);
            else json.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
        }
        return json.append('"').toString();
    }
}
