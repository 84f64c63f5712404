export const STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#fff, #0f1216); --panel: light-dark(#f5f7f9, #181d23); --line: light-dark(#d8dee4, #323a44);
  --text: light-dark(#1c2229, #e4e9ee); --soft: light-dark(#56616d, #9ba7b4);
  --good: light-dark(#17702f, #55c46f); --warn: light-dark(#875a00, #e0b04a); --bad: light-dark(#bf2430, #ff827c);
  --always: light-dark(#c4560f, #f59a54); --trigger: light-dark(#1f66c9, #6aa9ff); --demand: light-dark(#93a1b0, #66727f);
}
* { box-sizing: border-box }
body { margin: 0 auto; padding: 1.5rem 1rem 3rem; max-width: 72rem; background: var(--page); color: var(--text);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
h1 { font-size: 1.45rem; margin: 0 0 .25rem } h2 { font-size: 1.1rem; margin: 2rem 0 .6rem } h3 { font-size: .95rem; margin: 1rem 0 .35rem }
p, ul { margin: .3rem 0 } ul { padding-left: 1.2rem }
code, pre { font: .9em ui-monospace, monospace }
pre { margin: .3rem 0 0; padding: .4rem .6rem; background: var(--page); border: 1px solid var(--line); border-radius: 4px; white-space: pre-wrap }
mark { color: inherit; background: color-mix(in srgb, var(--warn) 28%, transparent); text-decoration: underline }
:focus-visible { outline: 2px solid var(--trigger); outline-offset: -2px }
[hidden] { display: none !important }
.soft, th { color: var(--soft) } .Ship, .pass, .fixed { color: var(--good) } .Revise, .warning { color: var(--warn) } .Reject, .error { color: var(--bad) }
.scrolls { overflow: auto; max-height: 26rem }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .2rem 1rem .2rem 0; text-align: right; border-bottom: 1px solid var(--line); font-weight: normal; overflow-wrap: normal }
th:first-child, td:first-child, .words :is(th, td) { text-align: left }
.words td:nth-child(-n + 2) { white-space: nowrap } .inside .scrolls { max-height: none }
.chart, .meters { display: grid; grid-template-columns: minmax(6rem, 16rem) 1fr auto; gap: .25rem .75rem; align-items: center }
.chart > :nth-child(3n), .meters > :nth-child(3n) { text-align: right; font-variant-numeric: tabular-nums }
.chart > :nth-child(3n + 1) { overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.bar { display: flex; height: .8rem } .bar i { min-width: 2px } .meters .bar { background: var(--line) }
.always { background: var(--always) } .trigger { background: var(--trigger) } .demand { background: var(--demand) }
.key { display: inline-block; width: .75em; height: .75em; margin-right: .35em } .legend { display: flex; flex-wrap: wrap; gap: 0 1.5rem; margin-bottom: .75rem }
form { display: flex; flex-wrap: wrap; gap: .5rem 1rem; align-items: center; margin-bottom: .75rem }
input, select { font: inherit; color: inherit; background: var(--panel); border: 1px solid var(--line); border-radius: 4px; padding: .25rem .5rem }
.row { display: grid; grid-template-columns: 3.5rem minmax(8rem, 1fr) 10rem 5.5rem 4.5rem 6.5rem 9.5rem; gap: .75rem; padding: .45rem .6rem; font-variant-numeric: tabular-nums }
.row > :nth-child(n + 4):not(:last-child) { text-align: right }
.skill { border-top: 1px solid var(--line); content-visibility: auto; contain-intrinsic-size: auto 38px }
.skill summary { cursor: pointer } .skill summary:hover, .skill[open] { background: var(--panel) }
summary > :first-child::before { content: "▸ "; color: var(--soft) } [open] > summary > :first-child::before { content: "▾ " }
.inside { padding: 0 .6rem 1rem 4.85rem } .finding { margin: .6rem 0 } .meters { max-width: 36rem }
.agents { display: flex; flex-wrap: wrap; gap: .3rem; padding: 0; list-style: none } .agents li { padding: 0 .5rem; border: 1px solid var(--line); border-radius: 1rem }
@media (max-width: 50rem) {
  .row { grid-template-columns: 3rem 1fr auto } .row > :nth-child(n + 4) { display: none } .inside { padding-left: .6rem }
}`;
