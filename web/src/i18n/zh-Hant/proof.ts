import { addition, type Facts, type Sentences, sumOf } from "../proof-facts";

/** Small counts are spelled out, so that a lone digit always means a number on the board. */
const count = (n: number): string => "零一兩三四五六七八九"[n] ?? ` ${n} `;
const mines = (n: number): string => `${count(n)}顆地雷`;
const numbers = (f: Facts): string => (f.clues === 1 ? "這個{a}" : `這${count(f.clues)}個數字`);
const needs = ({ a }: Facts): string => `${a.need < a.number ? "還缺" : "需要"}${mines(a.need)}`;
const single = (f: Facts): string => `這個{a}${needs(f)}，${all(f.a.need)}在虛線格裡。`;
const holds = (n: number, of = n): string =>
  n === 0 ? "不能再有地雷" : `最多只能${n < of ? "再" : ""}有${mines(n)}`;
const all = (n: number): string => (n === 1 ? "" : "都");
const then = (f: Facts): string => (f.supposed ? "如此一來，" : "");
const othersSafe = (f: Facts): string => `它周圍${f.safe === 1 ? "剩下的那格" : "其餘的方格都"}是安全的`;

const added = (terms: number[]): string =>
  terms.length > 1 ? ` ${addition(terms)} 顆地雷` : mines(sumOf(terms));

/** Where the figure for the mines left comes from, since the counter goes by flags. */
const minesLeft = (f: Facts): string =>
  f.known === 0 ? `盤面上共有${mines(f.left)}` : `盤面上的${mines(f.left + f.known)}還剩${count(f.left)}顆`;

function countShort(f: Facts): string {
  const others = f.mines - sumOf(f.terms);
  if (f.terms.length === 0) return `但是${minesLeft(f)}，方格卻只剩${count(others)}個。`;
  const rest = others === 0 ? "此外再也沒有方格" : `其餘的方格只有${count(others)}個`;
  return `這樣，虛線格裡最多有${added(f.terms)}，${rest}。但是${minesLeft(f)}，放不下。`;
}

export default {
  full: (f) =>
    f.a.number === 0
      ? "這個{a}周圍沒有地雷，所以它周圍的方格都是安全的。"
      : `${then(f)}這個{a}周圍${f.supposed ? "就" : "已經"}有${mines(f.a.number)}了，所以${othersSafe(f)}。`,
  crowded: (f) =>
    `${then(f)}這個{a}${needs(f)}，而周圍只剩${count(f.mined)}格，所以這${count(f.mined)}格${all(f.mined)}是地雷。`,
  "all-found": (f) =>
    f.mines === 0
      ? "這個盤面沒有地雷，所以每一格都是安全的。"
      : `盤面上的${mines(f.mines)}${all(f.mines)}已找到，所以其餘的方格都是安全的。`,
  subset: (f) =>
    `這個{a}${needs(f)}，只可能在虛線格裡，而虛線格也與{b}相鄰。這樣{b}的地雷就夠了，所以${othersSafe(f)}。`,
  overlap: (f) =>
    `這個{a}${needs(f)}，但受限於{b}，兩者共用的虛線格裡${holds(f.b.need, f.b.number)}。` +
    `所以{a}周圍另外${count(f.mined)}格${all(f.mined)}是地雷。`,
  "overlap-rest": (f) =>
    `{a}還缺的${mines(f.b.need)}只可能在虛線格裡。這樣{b}的地雷就夠了，所以${othersSafe(f)}。`,
  "suppose-mine": () => "假設這一格是地雷。",
  "suppose-safe": () => "假設這一格是安全的。",
  "too-many": (f) => `但是這個{a}周圍就會有${mines(f.cells)}，太多了。`,
  "too-few": (f) =>
    `但是這個{a}${needs(f)}，周圍卻${f.cells === 0 ? "沒有方格可放了" : `只剩${count(f.cells)}格`}。`,
  clash: (f) =>
    `但是這個{a}在虛線格裡至少需要${mines(f.mines)}，而{b}要求那裡${holds(f.b.need, f.b.number)}。`,
  "so-safe": (f) => `產生矛盾，所以${f.supposed ? "在前一個假設下，" : ""}這一格是安全的。`,
  "so-mine": (f) => `產生矛盾，所以${f.supposed ? "在前一個假設下，" : ""}這一格是地雷。`,
  "at-least": (f) => (f.clues === 1 ? single(f) : `要滿足${numbers(f)}，虛線格裡至少要有${mines(f.mines)}。`),
  "at-most": (f) => (f.clues === 1 ? single(f) : `受限於${numbers(f)}，虛線格裡${holds(f.mines)}。`),
  "count-full": (f) =>
    f.left === 0
      ? "地雷已經一顆不剩，所以其餘的方格都是安全的。"
      : `這樣，虛線格裡至少有${added(f.terms)}，而${minesLeft(f)}。所以其餘的方格都是安全的。`,
  "count-over": (f) =>
    f.left < 0
      ? "但是這樣就超過地雷總數了。"
      : `這樣，虛線格裡至少要有${added(f.terms)}，但是${minesLeft(f)}，不夠。`,
  "count-short": countShort,
  "every-case": (f) =>
    `情況太多，無法逐一列出；但只要滿足${numbers(f)}${f.counted ? "和剩餘地雷數" : ""}，` +
    `無論地雷怎麼分布，這${count(f.safe)}格都是安全的。`,
} satisfies Sentences;
