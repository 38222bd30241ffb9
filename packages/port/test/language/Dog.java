public class Dog extends Animal {
    String sound() { return "woof"; }

    public static void main(String[] args) {
        System.out.println(new Dog().sound() + Animal.named("cat").sound());
    }
}
