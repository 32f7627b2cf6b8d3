/** Two whole numbers that belong together. */
public class IntegerPair {
    /** Returns the first number. */
    public int getFirst() {
        throw new UnsupportedOperationException("Write getFirst");
    }

    /** Returns the second number. */
    public int getSecond() {
        throw new UnsupportedOperationException("Write getSecond");
    }

    /** Changes the first number. */
    public void setFirst(int first) {
        throw new UnsupportedOperationException("Write setFirst");
    }

    /** Changes the second number. */
    public void setSecond(int second) {
        throw new UnsupportedOperationException("Write setSecond");
    }
}
