export { compiling } from "./watchdog.ts";
