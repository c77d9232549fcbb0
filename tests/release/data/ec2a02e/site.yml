# Written by the release ec2a02e, through the scenario `site`. Do not edit.
routes:
- agents.html
- assets/icon.svg
- assets/map.js
- assets/site.css
- assets/site.js
- assets/vendor/d3-LICENSE.txt
- assets/vendor/d3.min.js
- changes.html
- data/graph.js
- data/search-0.js
- data/tree.js
- files/ops/hosts.csv
- files/ops/plan.svg
- index.html
- lessons.html
- map.html
- notes/LEARNED.md.html
- notes/index.html
- notes/old.md.html
- notes/ops/deploy.md.html
- notes/ops/index.html
- notes/~1613b68438523dde.md.html
- notes/运维/index.html
- notes/运维/发布.md.html
- overview.html
- problems.html
- text/ops/run.sh.txt
files:
  notes/INDEX.md: |
    # Memory

    - [Deploy](ops/deploy.md)
    - [发布](运维/发布.md)
    - [Lessons](LEARNED.md)
  notes/LEARNED.md: |
    # Lessons

    ## Give each worker a database

    - Date: 2020-03-14
    - Context: The booking suite failed about one run in ten under xdist.
    - Conclusion: Build the SQLite path from `worker_id`.
    - Evidence: `tests/conftest.py`; 200 clean runs afterwards.
    - Confidence: low

    ## Flaky tests

    - Date: 2020-03-14
    - Context: The booking suite failed about one run in ten under xdist.
    - Conclusion: Be careful.
    - Evidence: `tests/conftest.py`; 200 clean runs afterwards.
    - Confidence: low
  notes/old.md: |
    # Old

    [Gone](gone.md) [Deploy](deploy.md)
  notes/ops/deploy.md: |
    ---
    tags: [ops]
    ---
    # Canary deploys

    Roll the canary back with `helm rollback shop`.

    ![Plan](plan.svg) [Script](run.sh) [Hosts](hosts.csv)
  notes/ops/hosts.csv: |
    name
    web
  notes/ops/plan.svg: |
    <svg xmlns="http://www.w3.org/2000/svg"/>
  notes/ops/run.sh: |
    make deploy
  notes/~odd name.md: |
    # Odd
  notes/运维/发布.md: |
    # 灰度发布

    发布之前先备份数据库。
  site/.nojekyll: ''
  site/.skillmem-site: '{"files": {"agents.html": "c5aa3ceeec458433e389", "assets/icon.svg": "dc4f9329ccba022eb781", "assets/map.js": "6414f57af23b8a142abc", "assets/site.css": "dc4f9329ccba022eb781", "assets/site.js":
    "fbfedb10bb3425c966a8", "assets/vendor/d3-LICENSE.txt": "9b7d4acd993772996170", "assets/vendor/d3.min.js": "cabfd22dc9cd7e654060", "changes.html": "5d4b1af411719d7f284b", "data/graph.js": "41a796d67376d71100e5",
    "data/search-0.js": "82238ae37868aa5fadb4", "data/tree.js": "114a5161c0f1fe149b5f", "files/ops/hosts.csv": "9b523f0a1ff0ddf7e79f", "files/ops/plan.svg": "8f18202d3566dd8f44bc", "index.html": "edefad7256a0dae7ca93",
    "lessons.html": "9ecdd6de94a017c5687b", "map.html": "0600e571d3f29bc20db8", "notes/LEARNED.md.html": "88f0e6de37752c0bf3b9", "notes/index.html": "3f0ac2055156a8665efe", "notes/old.md.html": "1d2d19fe80cd524591fa",
    "notes/ops/deploy.md.html": "752b5010aba8751a6918", "notes/ops/index.html": "a5ca158ee8c6b00fcc40", "notes/~1613b68438523dde.md.html": "4ce9bd9e63ef012a3d18", "notes/\u8fd0\u7ef4/index.html": "95af9c1439f60edb0c0e",
    "notes/\u8fd0\u7ef4/\u53d1\u5e03.md.html": "a7139ad7770694449609", "overview.html": "f3900d2fd4a826a0a3f8", "problems.html": "bc413587520c0834a3f8", "text/ops/run.sh.txt": "237265b2b60962895384"}, "format":
    1}'
