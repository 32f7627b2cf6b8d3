package loadeddice;

import java.util.ArrayList;
import java.util.List;
import java.util.ListIterator;
import java.util.Objects;
import java.util.Random;
import java.util.UUID;

/** Makes each kind of draw that protocol.ts describes. */
public final class Draws {
  private static final long FINEST = 1L << 31;

  private static String outcomes = "";
  private static int at;
  private static long state, toReport;

  /** The latest outcome. */
  private static long index, count;

  /** Takes what an instruction says about chance. */
  static synchronized void follow(String verb, String listed, String text) {
    if (verb.equals("run")) {
      String[] words = text.split(" ");
      state = Long.parseLong(words[0]);
      toReport = Long.parseLong(words[1]);
    } else if (listed.isEmpty()) return;
    outcomes = listed.isEmpty() ? "" : listed + ",";
    at = 0;
  }

  /** Math.random. */
  public static synchronized double random() {
    if (toReport > 0) report("fraction");
    return take();
  }

  /** Draws from low to high, both included. */
  static synchronized long between(long low, long high) {
    if (toReport > 0) report(low + " " + high);
    long size = high - low + 1;
    if (size <= 0) return (long) (low + take() * ((double) high - low)); // Too wide for a long.
    return low + (long) (take() * size);
  }

  static synchronized int signed() {
    if (toReport > 0) report("signed");
    long laps = (long) (take() * (FINEST / count));
    return (int) (laps * count + index);
  }

  private static synchronized int deal(int left) {
    if (toReport > 0) report("deal " + left);
    return (int) (take() * left);
  }

  /** Collections.shuffle. */
  public static <T> void shuffle(List<T> list) {
    List<T> left = new ArrayList<>(list);
    for (ListIterator<T> places = list.listIterator(); !left.isEmpty(); ) {
      places.next();
      places.set(left.remove(deal(left.size())));
    }
  }

  public static void shuffle(List<?> list, Object generator) {
    if (list.size() > 1) Objects.requireNonNull(generator);
    shuffle(list);
  }

  /** UUID.randomUUID. */
  public static UUID randomUUID() {
    long bits = new Random(signed()).nextLong();
    return new UUID(bits & ~0xf000L | 0x4000L, Long.reverse(bits) >>> 2 | Long.MIN_VALUE);
  }

  /** Moves to the next outcome, and gives it as a fraction. */
  private static double take() {
    if (at < outcomes.length()) {
      int slash = outcomes.indexOf('/', at), comma = outcomes.indexOf(',', slash);
      index = Long.parseLong(outcomes, at, slash, 10);
      count = Long.parseLong(outcomes, slash + 1, comma, 10);
      at = comma + 1;
    } else {
      index = state = state * 48271 % (FINEST - 1);
      count = FINEST;
    }
    return (index + 0.5) / count;
  }

  private static void report(String asked) {
    toReport--;
    Harness.mark("draw " + asked + " " + Calls.own(1), false);
  }
}
