/**
 * The sources of the shim, and of the compiler that builds it.
 *
 * @module
 */

export { default as "Compiler.java" } from "./shim/Compiler.java" with { type: "text" };
export { default as "java/Calls.java" } from "./shim/Calls.java" with { type: "text" };
export { default as "java/Commands.java" } from "./shim/Commands.java" with { type: "text" };
export { default as "java/Descriptors.java" } from "./shim/Descriptors.java" with { type: "text" };
export { default as "java/Dice.java" } from "./shim/Dice.java" with { type: "text" };
export { default as "java/Draws.java" } from "./shim/Draws.java" with { type: "text" };
export { default as "java/Exit.java" } from "./shim/Exit.java" with { type: "text" };
export { default as "java/Generators.java" } from "./shim/Generators.java" with { type: "text" };
export { default as "java/Harness.java" } from "./shim/Harness.java" with { type: "text" };
export { default as "java/Keyboard.java" } from "./shim/Keyboard.java" with { type: "text" };
export { default as "java/Loader.java" } from "./shim/Loader.java" with { type: "text" };
export { default as "java/Printer.java" } from "./shim/Printer.java" with { type: "text" };
export { default as "java/Rewriter.java" } from "./shim/Rewriter.java" with { type: "text" };
export { default as "java/Runner.java" } from "./shim/Runner.java" with { type: "text" };
export { default as "java/Screen.java" } from "./shim/Screen.java" with { type: "text" };
export { default as "java/Settings.java" } from "./shim/Settings.java" with { type: "text" };
export { default as "java/Terminal.java" } from "./shim/Terminal.java" with { type: "text" };
export { default as "java/Threads.java" } from "./shim/Threads.java" with { type: "text" };
export { default as "java/Time.java" } from "./shim/Time.java" with { type: "text" };

/** Each class of java.time with a `now`, whose stand-in must return that very class. */
const TIMES = `Instant LocalDate LocalDateTime LocalTime MonthDay OffsetDateTime
  OffsetTime Year YearMonth ZonedDateTime`.split(/\s+/);

function standInsFor(type: string): string {
  return `
  public static ${type} now${type}() { return ${type}.now(Time.systemDefaultZone()); }
  public static ${type} now${type}(ZoneId zone) { return ${type}.now(Time.system(zone)); }`;
}

const NOW: string = `package loadeddice;
import java.time.*;
public final class Now {${TIMES.map(standInsFor).join("")}
}`;

export { NOW as "java/Now.java" };
