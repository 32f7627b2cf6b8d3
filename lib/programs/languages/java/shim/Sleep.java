package loadeddice;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Stands in for Thread.sleep and TimeUnit.sleep, and returns at once. */
public final class Sleep {
  private Sleep() {}

  public static void sleep(long millis) throws InterruptedException {
    if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
    if (Thread.interrupted()) throw new InterruptedException("sleep interrupted");
  }

  public static void sleep(long millis, int nanos) throws InterruptedException {
    sleep(millis);
  }

  public static void sleep(Duration time) throws InterruptedException {
    sleep(0);
  }

  public static void sleep(TimeUnit unit, long time) throws InterruptedException {
    sleep(0);
  }
}
