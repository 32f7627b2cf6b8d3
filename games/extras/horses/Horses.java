import java.util.Scanner;

/**
 * The game of Horses. Write IntegerPair, SelectableDice and HorsesPlayer first.
 */
public class Horses {
    /** The program's only Scanner. Read all input from it. */
    private static Scanner keyboard = new Scanner(System.in);

    /**
     * Gets the players, asks for the good-luck number and makes the dice. Then
     * plays turns until one player is left, and shows the loser. Each turn ends
     * with its winner or the news of a tie, and then a line of equals signs.
     */
    public static void main(String[] args) {
        HorsesPlayer[] player = getPlayers();
        throw new UnsupportedOperationException("Write the rest of main");
    }

    /** Asks how many are playing and for each name, and returns the players. */
    private static HorsesPlayer[] getPlayers() {
        throw new UnsupportedOperationException("Write getPlayers");
    }

    /**
     * Plays one turn, in which everybody who is still in the game rolls and is
     * shown their score. The first may roll three times. Whoever takes the lead
     * sets the limit to the rolls that they took.
     *
     * Returns the winner's index, or player.length if the best score is tied.
     */
    private static int playOneRound(HorsesPlayer[] player,
            SelectableDice dice) {
        throw new UnsupportedOperationException("Write playOneRound");
    }

    /**
     * Lets one player roll up to maxTurns times, starting with all five dice
     * and choosing which to keep between rolls. Leaves the last roll showing,
     * and returns how many rolls were taken.
     */
    private static int rollem(String name, SelectableDice dice, int maxTurns) {
        throw new UnsupportedOperationException("Write rollem");
    }

    /** Says what this player rolled. */
    private static void showScore(HorsesPlayer player) {
        throw new UnsupportedOperationException("Write showScore");
    }

    /** Shows the winner's name and score, and takes them out of the game. */
    private static void processWinner(HorsesPlayer winner) {
        throw new UnsupportedOperationException("Write processWinner");
    }

    /**
     * Finds the one player who is still in the game, and says that they lost.
     */
    private static void showLoser(HorsesPlayer[] player) {
        throw new UnsupportedOperationException("Write showLoser");
    }
}
