# Written by the release 2d8b668, through `site` in ../record.py. Do not edit.
routes:
- agents.html
- assets/icon.svg
- assets/map.js
- assets/site.css
- assets/site.js
- assets/vendor/d3-LICENSE.txt
- assets/vendor/d3.min.js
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
  site/.skillmem-site: '{"files": {"agents.html": "ecbd1d390058cf2b56df", "assets/icon.svg": "f0a6e989cdaf0bc6df27", "assets/map.js": "c830e35eab020805df82", "assets/site.css": "f0a6e989cdaf0bc6df27", "assets/site.js":
    "5e734c91c14c4cad8c4e", "assets/vendor/d3-LICENSE.txt": "0df1053ad15e4332e9b9", "assets/vendor/d3.min.js": "5cf18e6511043fc53eb4", "data/graph.js": "23904ce8ddac670359dc", "data/search-0.js": "cd57a44800539fc9b1be",
    "data/tree.js": "afba4973282c67967ed9", "files/ops/hosts.csv": "518539904de4a1669fa6", "files/ops/plan.svg": "948ca9e8bc8b5b33a761", "index.html": "c91f4d3fcaa26e139e66", "lessons.html": "4eb9f698041a3feb3e92",
    "map.html": "ec6dab4ad84f881ea587", "notes/LEARNED.md.html": "7a7decbf48caec78dc15", "notes/index.html": "db4c71a47754fdeb0505", "notes/old.md.html": "94e63fef38e24336e859", "notes/ops/deploy.md.html":
    "83b560ca6d0bfe82926d", "notes/ops/index.html": "a8dd9290c881ab354ea7", "notes/~1613b68438523dde.md.html": "cdb249f2cbb265917b8a", "notes/\u8fd0\u7ef4/index.html": "b26b19bd56a062fce8b5", "notes/\u8fd0\u7ef4/\u53d1\u5e03.md.html":
    "f4bf5042d7272b654825", "overview.html": "ef34657430af01a71ac5", "problems.html": "a8c1ffcae7766b784126", "text/ops/run.sh.txt": "e9bead9d37a6a9617a41"}, "format": 1}'
