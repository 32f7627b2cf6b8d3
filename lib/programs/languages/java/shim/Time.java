package loadeddice;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;
import java.util.concurrent.TimeUnit;

/** Stands in for the ways to read the clock, and to sleep, which only puts the clock on. */
public final class Time extends Clock {
  private final ZoneId zone;

  private Time(ZoneId zone) {
    this.zone = zone;
  }

  private static synchronized long micros() {
    Runner run = Runner.current;
    if (run.clock == 0) return (System.currentTimeMillis() + run.slept) * 1000;
    run.ticked += 1 + Math.floorMod(System.nanoTime(), 997);
    return (run.clock + run.slept) * 1000 + run.ticked;
  }

  @Override
  public ZoneId getZone() {
    return zone;
  }

  @Override
  public Clock withZone(ZoneId other) {
    return new Time(other);
  }

  @Override
  public Instant instant() {
    long micros = micros();
    return Instant.ofEpochSecond(micros / 1_000_000, micros % 1_000_000 * 1000);
  }

  public static long currentTimeMillis() {
    return micros() / 1000;
  }

  public static Clock system(ZoneId zone) {
    return new Time(zone);
  }

  public static Clock systemUTC() {
    return new Time(ZoneOffset.UTC);
  }

  public static Clock systemDefaultZone() {
    return new Time(ZoneId.systemDefault());
  }

  public static Date newDate() {
    return new Date(currentTimeMillis());
  }

  public static GregorianCalendar newGregorianCalendar() {
    return set(new GregorianCalendar());
  }

  public static GregorianCalendar newGregorianCalendar(Locale locale) {
    return set(new GregorianCalendar(locale));
  }

  public static GregorianCalendar newGregorianCalendar(TimeZone zone) {
    return set(new GregorianCalendar(zone));
  }

  public static Calendar getInstance() {
    return set(Calendar.getInstance());
  }

  public static Calendar getInstance(TimeZone zone) {
    return set(Calendar.getInstance(zone));
  }

  public static Calendar getInstance(Locale locale) {
    return set(Calendar.getInstance(locale));
  }

  public static Calendar getInstance(TimeZone zone, Locale locale) {
    return set(Calendar.getInstance(zone, locale));
  }

  private static <T extends Calendar> T set(T calendar) {
    calendar.setTimeInMillis(currentTimeMillis());
    return calendar;
  }

  public static void sleep(long millis) throws InterruptedException {
    if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
    if (Thread.interrupted()) throw new InterruptedException("sleep interrupted");
    Runner.current.slept += millis;
  }

  public static void sleep(long millis, int nanos) throws InterruptedException {
    sleep(millis);
  }

  public static void sleep(Duration time) throws InterruptedException {
    sleep(Math.max(0, time.toMillis()));
  }

  public static void sleep(TimeUnit unit, long time) throws InterruptedException {
    sleep(Math.max(0, unit.toMillis(time)));
  }
}
