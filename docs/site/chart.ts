/**
 * Draws a chart as SVG, in colours that suit a light page and a dark one.
 *
 * @module
 */

import XMLBuilder from "fast-xml-builder";

export type Point = readonly [x: number, y: number];

export interface Axis {
  readonly title: string;
  /** The labelled values, in order. */
  readonly ticks: readonly number[];
  readonly unit?: string;
}

export interface Chart {
  readonly title: string;
  readonly x: Axis;
  readonly y: Axis;
  /** Bars, each one unit wide. */
  readonly bars?: readonly Point[];
  /** Lines, each labelled at its last point. */
  readonly lines?: readonly { label?: string; points: readonly Point[] }[];
}

/** Narrow enough that the lettering can be read on a phone. */
const [WIDTH, HEIGHT] = [440, 290];
const [LEFT, RIGHT, TOP, BOTTOM] = [44, 416, 62, 246];

const STYLE = `
    svg { font: 13px sans-serif; fill: #1f2328; color: #0b6b53 }
    @media (prefers-color-scheme: dark) { svg { fill: #e6edf3; color: #5fd4b0 } }
    line { stroke: #8886 }
    rect, circle { fill: currentColor }
    polyline { fill: none; stroke: currentColor; stroke-width: 1.5 }
  `;

/** Makes a function that places an axis's values between two coordinates. */
function scale(
  { ticks }: Axis,
  from: number,
  to: number,
): (n: number) => number {
  const [low, high] = [ticks[0], ticks.at(-1)!];
  return (value) => from + (to - from) * (value - low) / (high - low);
}

function text(words: string, $x: number, $y: number, anchor: string): object {
  return { "#text": words, $x, $y, "$text-anchor": anchor };
}

export function svgOf({ title, x, y, bars = [], lines = [] }: Chart): string {
  const [across, up] = [scale(x, LEFT, RIGHT), scale(y, BOTTOM, TOP)];
  const place = ([at, value]: Point): Point => [across(at), up(value)];
  const svg = {
    $xmlns: "http://www.w3.org/2000/svg",
    $viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    $width: WIDTH * 1.3,
    title,
    style: STYLE,
    line: y.ticks.map(up).map((at) => ({
      $x1: LEFT,
      $x2: RIGHT,
      $y1: at,
      $y2: at,
    })),
    rect: bars.filter(([, value]) => BOTTOM - up(value) > 0.1).map((
      [at, value],
    ) => ({
      $x: across(at - 0.5),
      $y: up(value),
      $width: across(1) - across(0),
      $height: BOTTOM - up(value),
    })),
    polyline: lines.map(({ points }) => ({
      $points: points.map(place).join(" "),
    })),
    circle: lines.flatMap(({ points }) => points.map(place))
      .map(([$cx, $cy]) => ({ $cx, $cy, $r: 2.5 })),
    text: [
      { ...text(title, 0, 16, "start"), "$font-weight": "bold" },
      text(y.title, 0, TOP - 20, "start"),
      text(x.title, (LEFT + RIGHT) / 2, HEIGHT - 6, "middle"),
      ...y.ticks.map((n) =>
        text(`${n}${y.unit ?? ""}`, LEFT - 8, up(n) + 4, "end")
      ),
      ...x.ticks.map((n) => text(`${n}`, across(n), BOTTOM + 18, "middle")),
      ...lines.flatMap(({ label, points }) => {
        const [endX, endY] = place(points.at(-1)!);
        return label ? [text(label, endX + 20, endY - 8, "end")] : [];
      }),
    ],
  };
  // Two decimal places are finer than any screen.
  return new XMLBuilder({
    format: true,
    ignoreAttributes: false,
    attributeNamePrefix: "$",
    suppressEmptyNode: true,
  }).build({ svg }).replace(/(\.\d\d)\d+/g, "$1");
}
