/** One player of Horses. */
public class HorsesPlayer {
    /** A face minus this is its index in an array of counters. */
    private static final int OFFSET = 1;

    /** What the player is called. */
    private String playersName;

    /** True while the player is still rolling, and so could yet lose. */
    private boolean stillInGame;

    /** The count, then the pips: four 6s is 4 and 6. */
    private IntegerPair presentScore;

    /** Makes a player with no name, in the game, whose score is 0 and 0. */
    public HorsesPlayer() {
        throw new UnsupportedOperationException("Write this constructor");
    }

    /** Makes a player with this name, in the game, whose score is 0 and 0. */
    public HorsesPlayer(String name) {
        throw new UnsupportedOperationException("Write this constructor");
    }

    /** Returns the player's name. */
    public String getName() {
        throw new UnsupportedOperationException("Write getName");
    }

    /** Says whether the player is still in the game. */
    public boolean stillInGame() {
        throw new UnsupportedOperationException("Write stillInGame");
    }

    /** The same as stillInGame: the handout uses both names. */
    public boolean isStillInGame() {
        throw new UnsupportedOperationException("Write isStillInGame");
    }

    /** Returns how many dice matched in the present score. */
    public int getCount() {
        throw new UnsupportedOperationException("Write getCount");
    }

    /** Returns the face that they showed. */
    public int getPips() {
        throw new UnsupportedOperationException("Write getPips");
    }

    /** Takes out a player who has won a turn. */
    public void removeFromGame() {
        throw new UnsupportedOperationException("Write removeFromGame");
    }

    /**
     * Makes the present score what these dice show: the largest group of
     * matching dice, or the higher of two that are equal. The 1s are wild, and
     * join that group. So 1 2 2 6 6 is three 6s.
     */
    public void scoreIt(SelectableDice dice) {
        throw new UnsupportedOperationException("Write scoreIt");
    }

    /**
     * Says whether this player's score beats the other's. The greater count
     * wins, and between equal counts the higher pips.
     */
    public boolean hasBetterScore(HorsesPlayer other) {
        throw new UnsupportedOperationException("Write hasBetterScore");
    }

    /** Says whether the two scores have the same count and the same pips. */
    public boolean hasSameScore(HorsesPlayer other) {
        throw new UnsupportedOperationException("Write hasSameScore");
    }
}
