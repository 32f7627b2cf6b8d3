/**
 * The script that every page loads.
 *
 * @module
 */

import { setUpGame } from "./game.ts";
import { setUpStepper } from "./stepper.ts";

document.querySelectorAll<HTMLElement>(".game").forEach(setUpGame);
document.querySelectorAll<HTMLElement>(".stepper").forEach(setUpStepper);
