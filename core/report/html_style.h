#pragma once

namespace hexwright {

// A chart is drawn at both widths, and the page shows the one that fits, since one that is only scaled down cannot be
// read.
constexpr int htmlPageWidth = 720;
constexpr int htmlPhoneWidth = 344;

constexpr const char* htmlStyleSheet = R"(
:root { color-scheme: only light }
* { print-color-adjust: exact; -webkit-print-color-adjust: exact }
body { max-width: 720px; margin: 0 auto; padding: 40px 16px 64px; background: #fff; color: #1c2028;
       font: 15px/1.5 system-ui, sans-serif; overflow-wrap: break-word }
h1 { margin: 0 0 6px; font-size: 28px; line-height: 1.2 }
h2 { margin: 0 0 8px; font-size: 19px; break-after: avoid }
h3 { margin: 0; font-size: 15px }
p { margin: 4px 0 }
section { margin-top: 28px; padding-top: 16px; border-top: 1px solid #c9cdd4 }
figure { margin: 16px 0 0; break-inside: avoid }
svg, img { display: block; max-width: 100%; height: auto }
svg text { white-space: pre }
.basis, .meaning, figcaption, summary, th { color: #5c6370 }
.meaning, summary, th { font-size: 13px }
figcaption { margin-top: 6px; font-size: 12px }
figcaption::first-letter { text-transform: uppercase }
summary { margin-top: 6px; cursor: pointer }
.game { margin: -2px 0 8px 1.6em }
.narrow { display: none }
.narrow svg { width: 100%; max-width: 420px }
.good { color: #17683c }
.bad { color: #b3261e }
.doubtful { color: #855400 }
.sign { display: inline-block; width: 1.4em; font-weight: bold; text-indent: 0 }
p.good, p.bad, p.doubtful { padding-left: 1.4em; text-indent: -1.4em }
.table { margin: 10px 0; overflow-x: auto }
table { width: 100%; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums }
th, td { padding: 5px 0 5px 16px; border-bottom: 1px solid #e2e4e8; text-align: left; vertical-align: baseline }
th { border-color: #5c6370; font-weight: normal; vertical-align: bottom }
th:first-child, td:first-child { padding-left: 0 }
tr { break-inside: avoid }
.number { text-align: right }
.range { white-space: nowrap; font-size: 12px; color: #5c6370 }
.maps { display: flex; flex-wrap: wrap; gap: 8px 24px }
.maps > * { max-width: 100% }
.maps img { margin: 6px auto }
.key { display: flex; gap: 2px; font-size: 11px; text-align: center }
.key span { flex: 0 1 42px; border-top: 10px solid }
.swatch { display: inline-block; width: 10px; height: 10px; margin-right: 6px }
body:has(.review) { max-width: 1024px }
.review h3 { margin-top: 20px }
.pair { display: flex; gap: 24px }
.pair figure { min-width: 0; margin: 0 0 8px }
.line { padding-left: 1.4em; text-indent: -1.4em }
.added .sign { color: #17683c }
.removed .sign { color: #b3261e }
.changed .sign { color: #855400 }
.cards { display: flex; flex-wrap: wrap; gap: 16px; margin-top: 8px }
.card { box-sizing: border-box; flex: 0 1 464px; min-width: 0; padding: 8px 16px; border: 2px solid #e0b25c; border-radius: 8px }
.card.added { border-color: #17683c }
.card.removed { border-color: #b3261e }
@media screen and (max-width: 620px) {
  body { padding-top: 20px }
  h1 { font-size: 22px }
  table { font-size: 12px }
  th, td { padding-left: 8px }
  .wide { display: none }
  .narrow { display: block }
}
@media print {
  body { padding: 0; font-size: 13px }
  section:not(:has(.maps, table)), section:has(details) { break-inside: avoid }
  details:not([open]) { display: none }
  .table { overflow: visible }
}
)";

} // namespace hexwright
