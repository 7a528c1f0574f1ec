import { addition, type Facts, type Sentences, sumOf } from "../proof-facts";

/** Small counts are spelled out, so that a lone digit always means a number on the board. */
const count = (n: number): string => "零一两三四五六七八九"[n] ?? ` ${n} `;
const mines = (n: number): string => `${count(n)}颗雷`;
const numbers = (f: Facts): string => (f.clues === 1 ? "这个{a}" : `这${count(f.clues)}个数字`);
const needs = ({ a }: Facts): string => `${a.need < a.number ? "还差" : "需要"}${mines(a.need)}`;
const single = (f: Facts): string => `这个{a}${needs(f)}，${all(f.a.need)}在虚线格里。`;
const holds = (n: number, of = n): string =>
  n === 0 ? "不能再有雷" : `最多只能${n < of ? "再" : ""}有${mines(n)}`;
const all = (n: number): string => (n === 1 ? "" : "都");
const then = (f: Facts): string => (f.supposed ? "这样一来，" : "");
const othersSafe = (f: Facts): string => `它周围${f.safe === 1 ? "剩下的那格" : "其余的格子都"}是安全的`;

const added = (terms: number[]): string =>
  terms.length > 1 ? ` ${addition(terms)} 颗雷` : mines(sumOf(terms));

/** Where the figure for the mines left comes from, since the counter goes by flags. */
const minesLeft = (f: Facts): string =>
  f.known === 0 ? `盘面上共有${mines(f.left)}` : `盘面上的${mines(f.left + f.known)}还剩${count(f.left)}颗`;

function countShort(f: Facts): string {
  const others = f.mines - sumOf(f.terms);
  if (f.terms.length === 0) return `可是${minesLeft(f)}，格子却只剩${count(others)}个。`;
  const rest = others === 0 ? "此外再没有格子" : `其余的格子只有${count(others)}个`;
  return `这样，虚线格里最多有${added(f.terms)}，${rest}。可是${minesLeft(f)}，放不下。`;
}

export default {
  full: (f) =>
    f.a.number === 0
      ? "这个{a}周围没有雷，所以它周围的格子都是安全的。"
      : `${then(f)}这个{a}周围${f.supposed ? "就" : "已经"}有${mines(f.a.number)}了，所以${othersSafe(f)}。`,
  crowded: (f) =>
    `${then(f)}这个{a}${needs(f)}，而周围只剩${count(f.mined)}格，所以这${count(f.mined)}格${all(f.mined)}是雷。`,
  "all-found": (f) =>
    f.mines === 0
      ? "这个盘面没有雷，所以每一格都是安全的。"
      : `盘面上的${mines(f.mines)}${all(f.mines)}已找到，所以其余的格子都是安全的。`,
  subset: (f) =>
    `这个{a}${needs(f)}，只能在虚线格里，而虚线格也挨着{b}。这样{b}的雷就够了，所以${othersSafe(f)}。`,
  overlap: (f) =>
    `这个{a}${needs(f)}，但受{b}的限制，两者共有的虚线格里${holds(f.b.need, f.b.number)}。` +
    `所以{a}周围另外${count(f.mined)}格${all(f.mined)}是雷。`,
  "overlap-rest": (f) =>
    `{a}还差的${mines(f.b.need)}只能在虚线格里。这样{b}的雷就够了，所以${othersSafe(f)}。`,
  "suppose-mine": () => "假设这一格是雷。",
  "suppose-safe": () => "假设这一格是安全的。",
  "too-many": (f) => `可是这个{a}周围就会有${mines(f.cells)}，太多了。`,
  "too-few": (f) =>
    `可是这个{a}${needs(f)}，周围却${f.cells === 0 ? "没有格子可放了" : `只剩${count(f.cells)}格`}。`,
  clash: (f) =>
    `可是这个{a}在虚线格里至少需要${mines(f.mines)}，而{b}要求那里${holds(f.b.need, f.b.number)}。`,
  "so-safe": (f) => `出现矛盾，所以${f.supposed ? "在前一个假设下，" : ""}这一格是安全的。`,
  "so-mine": (f) => `出现矛盾，所以${f.supposed ? "在前一个假设下，" : ""}这一格是雷。`,
  "at-least": (f) => (f.clues === 1 ? single(f) : `要满足${numbers(f)}，虚线格里至少要有${mines(f.mines)}。`),
  "at-most": (f) => (f.clues === 1 ? single(f) : `受${numbers(f)}的限制，虚线格里${holds(f.mines)}。`),
  "count-full": (f) =>
    f.left === 0
      ? "雷已经一颗不剩，所以其余的格子都是安全的。"
      : `这样，虚线格里至少有${added(f.terms)}，而${minesLeft(f)}。所以其余的格子都是安全的。`,
  "count-over": (f) =>
    f.left < 0
      ? "可是这样就超过总雷数了。"
      : `这样，虚线格里至少要有${added(f.terms)}，可是${minesLeft(f)}，不够。`,
  "count-short": countShort,
  "every-case": (f) =>
    `情况太多，无法逐一列出；但只要满足${numbers(f)}${f.counted ? "和剩余雷数" : ""}，` +
    `无论雷怎样分布，这${count(f.safe)}格都是安全的。`,
} satisfies Sentences;
