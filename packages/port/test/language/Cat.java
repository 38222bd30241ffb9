public class Cat extends Animal {
    String sound() { return "meow"; }
}
