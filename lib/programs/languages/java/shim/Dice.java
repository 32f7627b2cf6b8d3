package loadeddice;

import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Stands in for Random, ThreadLocalRandom, SecureRandom and SplittableRandom. What is not here,
 * Random builds from what is. Methods without @Override are in Random only from Java 17, if at all.
 */
public class Dice extends Random {
  private static final long serialVersionUID = 1;

  public Dice() {
    super(0);
  }

  public Dice(long seed) {
    this();
  }

  public Dice(byte[] seed) {
    this();
  }

  public static Dice current() {
    return new Dice();
  }

  public static Dice getInstanceStrong() {
    return new Dice();
  }

  public static Dice getInstance(String algorithm) {
    return new Dice();
  }

  /** RandomGenerator.getDefault. */
  public static Object getDefault() {
    return new Dice();
  }

  /** RandomGenerator.of. */
  public static Object of(String algorithm) {
    return new Dice();
  }

  /** RandomGeneratorFactory.create. */
  public static Object create(Object factory) {
    return new Dice();
  }

  public static Object create(Object factory, long seed) {
    return new Dice();
  }

  public Dice split() {
    return this;
  }

  public void setSeed(byte[] seed) {}

  private static long below(long bound) {
    if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
    return Draws.between(0, bound - 1);
  }

  private static long within(long low, long bound) {
    if (bound <= low) throw new IllegalArgumentException("bound must be greater than origin");
    return Draws.between(low, bound - 1);
  }

  @Override
  protected int next(int bits) {
    return (int) below(1L << bits);
  }

  @Override
  public int nextInt() {
    return Draws.signed();
  }

  @Override
  public int nextInt(int bound) {
    return (int) below(bound);
  }

  public int nextInt(int low, int bound) {
    return (int) within(low, bound);
  }

  @Override
  public long nextLong() {
    return Draws.signed();
  }

  public long nextLong(long bound) {
    return below(bound);
  }

  public long nextLong(long low, long bound) {
    return within(low, bound);
  }

  @Override
  public boolean nextBoolean() {
    return below(2) == 1;
  }

  @Override
  public void nextBytes(byte[] bytes) {
    for (int at = 0; at < bytes.length; at++) bytes[at] = (byte) below(256);
  }

  @Override
  public double nextDouble() {
    return Draws.random();
  }

  public double nextDouble(double bound) {
    if (!(bound > 0)) throw new IllegalArgumentException("bound must be finite and positive");
    return Draws.random() * bound;
  }

  public double nextDouble(double low, double bound) {
    if (!(bound > low)) throw new IllegalArgumentException("bound must be greater than origin");
    return low + Draws.random() * (bound - low);
  }

  @Override
  public float nextFloat() {
    return Math.min((float) Draws.random(), Math.nextDown(1f));
  }

  /** Box and Muller's way, which always takes two draws. */
  @Override
  public double nextGaussian() {
    return Math.sqrt(2 * nextExponential()) * StrictMath.cos(2 * Math.PI * Draws.random());
  }

  public double nextGaussian(double mean, double deviation) {
    return mean + deviation * nextGaussian();
  }

  public double nextExponential() {
    return -StrictMath.log(1 - Draws.random());
  }

  @Override
  public IntStream ints(int low, int bound) {
    return IntStream.generate(() -> nextInt(low, bound));
  }

  @Override
  public IntStream ints(long size, int low, int bound) {
    return ints(low, bound).limit(size);
  }

  @Override
  public LongStream longs(long low, long bound) {
    return LongStream.generate(() -> nextLong(low, bound));
  }

  @Override
  public LongStream longs(long size, long low, long bound) {
    return longs(low, bound).limit(size);
  }
}
