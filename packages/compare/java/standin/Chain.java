package standin;

import java.util.Iterator;
import java.util.NoSuchElementException;

/** The linked list behind Stack, Queue and Bag. A change during a loop never throws. */
public class Chain<Item> implements Iterable<Item> {
    private final class Link {
        Item item;
        Link next;
    }

    private Link head, tail;
    private int size;

    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }

    protected void attach(Item item, boolean atFront) {
        Link link = new Link();
        link.item = item;
        if (size++ == 0) head = tail = link;
        else if (atFront) {
            link.next = head;
            head = link;
        } else tail = tail.next = link;
    }

    protected Item front() {
        if (isEmpty()) throw new NoSuchElementException("the collection is empty");
        return head.item;
    }

    protected Item detach() {
        Item item = front();
        head = head.next;
        size--;
        return item;
    }

    protected String joinItems() {
        StringBuilder text = new StringBuilder();
        for (Item item : this) text.append(item).append(' ');
        return text.toString();
    }

    @Override
    public Iterator<Item> iterator() {
        return new Iterator<>() {
            private Link current = head;

            @Override
            public boolean hasNext() { return current != null; }

            @Override
            public Item next() {
                if (current == null) throw new NoSuchElementException("the loop has had every item");
                Item item = current.item;
                current = current.next;
                return item;
            }
        };
    }
}
