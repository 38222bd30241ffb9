import static zoo.keep.Tally.bump;

import zoo.keep.Tally;

/** It uses its own subclasses, which a module cannot simply import. */
public abstract class Animal {
    abstract String sound();

    static Animal named(String name) { return name.equals("dog") ? new Dog() : new Cat(); }

    public static void main(String[] args) {
        Tally.total += 10;
        bump();
        System.out.println(named("dog").sound() + named("cat").sound() + Tally.total + zoo.Feed.portion(7) + new zoo.Feed.Bowl().size);
    }
}
