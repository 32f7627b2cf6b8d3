/**
 * Five dice, numbered from 1, some of which can be kept out of a roll. The
 * handout names this class but not its methods, so change them if you like, or
 * use the one that your course gave you.
 */
public class SelectableDice {
    /** Makes five dice, with none kept. The number seeds their Random. */
    public SelectableDice(long goodLuckNumber) {
        throw new UnsupportedOperationException("Write this constructor");
    }

    /** Returns the face that this die shows. */
    public int getFace(int die) {
        throw new UnsupportedOperationException("Write getFace");
    }

    /** Says whether this die is kept. */
    public boolean isKept(int die) {
        throw new UnsupportedOperationException("Write isKept");
    }

    /** Keeps this die out of the rolls to come. */
    public void keep(int die) {
        throw new UnsupportedOperationException("Write keep");
    }

    /** Lets every die go, so that all five will be rolled. */
    public void keepNone() {
        throw new UnsupportedOperationException("Write keepNone");
    }

    /** Rolls the dice that are not kept. The others stay in their places. */
    public void roll() {
        throw new UnsupportedOperationException("Write roll");
    }
}
