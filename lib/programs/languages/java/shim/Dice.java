package loadeddice;

import java.util.Random;
import java.util.stream.IntStream;

/** Stands in for Random, ThreadLocalRandom, SecureRandom and SplittableRandom. */
public class Dice extends Random {
  private static final long serialVersionUID = 1;

  public Dice() {}

  public Dice(long seed) {}

  public Dice(byte[] seed) {}

  public static Dice current() {
    return new Dice();
  }

  public static Dice getInstanceStrong() {
    return new Dice();
  }

  public static Dice getInstance(String algorithm) {
    return new Dice();
  }

  public Dice split() {
    return this;
  }

  /** Math.random. */
  public static double random() {
    return fraction(Harness.draw("fraction"));
  }

  private static double fraction(long[] outcome) {
    return (outcome[0] + 0.5) / outcome[1];
  }

  // Methods without @Override are in Random only from Java 17.

  public long nextLong(long low, long bound) {
    if (bound <= low) throw new IllegalArgumentException("bound must be greater than origin");
    return low + (long) (fraction(Harness.draw(low + " " + (bound - 1))) * (bound - low));
  }

  public long nextLong(long bound) {
    if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
    return nextLong(0, bound);
  }

  public int nextInt(int low, int bound) {
    return (int) nextLong(low, bound);
  }

  @Override
  public int nextInt(int bound) {
    return (int) nextLong(bound);
  }

  @Override
  public int nextInt() {
    long[] outcome = Harness.draw("signed");
    long laps = (long) (fraction(outcome) * ((1L << 31) / outcome[1]));
    return (int) (laps * outcome[1] + outcome[0]);
  }

  @Override
  public long nextLong() {
    return nextInt();
  }

  @Override
  public boolean nextBoolean() {
    return nextInt(2) == 1;
  }

  @Override
  public double nextDouble() {
    return random();
  }

  public double nextDouble(double bound) {
    return random() * bound;
  }

  public double nextDouble(double low, double bound) {
    return low + random() * (bound - low);
  }

  @Override
  public float nextFloat() {
    return Math.min((float) random(), Math.nextDown(1f));
  }

  @Override
  public IntStream ints(int low, int bound) {
    return IntStream.generate(() -> nextInt(low, bound));
  }

  @Override
  public IntStream ints(long size, int low, int bound) {
    return ints(low, bound).limit(size);
  }
}
