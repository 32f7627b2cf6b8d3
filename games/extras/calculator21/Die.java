/** Task 3: one six-sided die. Crag and Yacht use it too. */
public class Die {
    /** Makes a die that shows this face. */
    public Die(int faceValue) {
        throw new UnsupportedOperationException("Write this constructor");
    }

    /** Returns the face that is showing, and does not change it. */
    public int getFaceValue() {
        throw new UnsupportedOperationException("Write getFaceValue");
    }

    /** Throws the die, so that it shows a random face from 1 to 6. */
    public void roll() {
        throw new UnsupportedOperationException("Write roll");
    }
}
