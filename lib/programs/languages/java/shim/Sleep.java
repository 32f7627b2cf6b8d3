package loadeddice;

import java.time.Duration;

/** Stands in for Thread.sleep and TimeUnit.sleep, and returns at once. */
public final class Sleep {
  private Sleep() {}

  public static void sleep(long millis) {}

  public static void sleep(long millis, int nanos) {}

  public static void sleep(Duration time) {}

  public static void sleep(Object unit, long time) {}
}
