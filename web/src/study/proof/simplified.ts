import type { Facts, Sentences } from "./facts";

/** Small counts are spelled out, so that a lone digit always means a number on the board. */
const count = (n: number): string => "零一两三四五六七八九"[n] ?? ` ${n} `;
const mines = (n: number): string => `${count(n)}颗雷`;
const numbers = (f: Facts): string => (f.clues === 1 ? "这个{a}" : `这${count(f.clues)}个数字`);
const needs = ({ a }: Facts): string => `${a.need < a.number ? "还差" : "需要"}${mines(a.need)}`;
const holds = (n: number): string => (n === 0 ? "不能再有雷" : `最多只能有${mines(n)}`);
const all = (n: number): string => (n === 1 ? "" : "都");
const then = (f: Facts): string => (f.supposed ? "这样一来，" : "");
const othersSafe = (f: Facts): string => `它周围${f.safe === 1 ? "剩下的那格" : "其余的格子都"}是安全的`;

export const simplified: Sentences = {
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
    `这个{a}${needs(f)}，但受{b}的限制，两者共有的虚线格里${holds(f.b.need)}。` +
    `所以{a}周围另外${count(f.mined)}格${all(f.mined)}是雷。`,
  "overlap-rest": (f) =>
    `{a}还差的${mines(f.b.need)}只能在虚线格里。这样{b}的雷就够了，所以${othersSafe(f)}。`,
  "suppose-mine": () => "假设这一格是雷。",
  "suppose-safe": () => "假设这一格是安全的。",
  "too-many": (f) => `可是这个{a}周围就会有${mines(f.cells)}，太多了。`,
  "too-few": (f) =>
    `可是这个{a}${needs(f)}，周围却${f.cells === 0 ? "没有格子可放了" : `只剩${count(f.cells)}格`}。`,
  clash: (f) => `可是这个{a}在虚线格里至少需要${mines(f.mines)}，而{b}要求那里${holds(f.b.need)}。`,
  "so-safe": (f) => `出现矛盾，所以${f.supposed ? "在前一个假设下，" : ""}这一格是安全的。`,
  "so-mine": (f) => `出现矛盾，所以${f.supposed ? "在前一个假设下，" : ""}这一格是雷。`,
  "at-least": (f) => `要满足${numbers(f)}，虚线格里至少要有${mines(f.mines)}。`,
  "at-most": (f) => `受${numbers(f)}的限制，虚线格里${holds(f.mines)}。`,
  "count-full": (f) =>
    `${f.left === 0 ? "雷已经一颗不剩" : `整个盘面只剩${mines(f.left)}，必定${all(f.left)}在虚线格里`}，所以其余的格子都是安全的。`,
  "count-over": (f) =>
    f.left < 0
      ? "可是这样就超过总雷数了。"
      : `可是这样至少还需要${mines(f.mines)}，而${f.left === 0 ? "雷已经一颗不剩" : `整个盘面只剩${mines(f.left)}`}。`,
  "count-short": (f) =>
    `可是这样盘面上${f.mines === 0 ? "就再也放不下雷" : `最多只能再放${mines(f.mines)}`}，而实际还剩${mines(f.left)}。`,
  "every-case": (f) =>
    `情况太多，无法逐一列出；但只要满足${numbers(f)}${f.counted ? "和剩余雷数" : ""}，` +
    `无论雷怎样分布，这${count(f.safe)}格都是安全的。`,
};
