"""The report's style sheet."""

STYLE = """
body { font: 15px/1.5 system-ui, sans-serif; color: #1c2430;
       max-width: 64rem; margin: 2rem auto; padding: 0 1rem }
h1 { margin-bottom: 0 }
h2 { font-size: 1.15rem; margin: 2rem 0 .6rem }
a { color: #1f5fbf }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .45rem .6rem; border-bottom: 1px solid #dfe3e8; text-align: right; white-space: nowrap }
th:first-child, td:first-child { text-align: left; padding-left: 0 }
.wide { overflow-x: auto; margin-top: 1.5rem }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(20rem, 1fr)); gap: 0 3rem }
.kinds td:last-child { width: 50% }
.bar { height: .8rem; background: #c9564b }
.note { color: #5b6675; font-size: .85rem; margin: .4rem 0 0 }
svg text { font-size: 11px; fill: #5b6675; text-anchor: middle;
           stroke: white; stroke-width: 3; paint-order: stroke }
svg rect { fill: #7aa7e6; fill-opacity: .85 }
.grid { stroke: #dfe3e8 }
.ideal { stroke: #1c2430; stroke-dasharray: 4 4 }
article { border: 1px solid #dfe3e8; border-radius: 6px; padding: .7rem 1rem; margin: .6rem 0;
          overflow-wrap: anywhere }
.command { font-size: 1.05rem; margin: 0 0 .4rem }
mark { background: #dcf2e1; color: inherit; border-radius: 4px; padding: .1rem .3rem }
mark.fault { background: #fde3e0; color: inherit }
mark small { color: #5b6675; font-size: .7rem; margin-left: .4rem; user-select: none }
dl { display: grid; grid-template-columns: 5rem 1fr; margin: 0 }
dt { color: #5b6675 }
dd { margin: 0; display: flex; flex-wrap: wrap; gap: 0 1.2rem }
.fault, .ok { color: #b3261e }
"""
