# Written by the release ec2a02e, through the scenario `journal`. Do not edit.
before:
  INDEX.md: |
    # Memory

    - [A](a.md)
  a.md: |
    # 甲
  z.md: "# Z\r\n\r\n[A](a.md)\r\n"
after:
  INDEX.md: |
    # Memory

    - [A](ops/b.md)
  ops/b.md: |
    # 甲
  z.md: "# Z\r\n\r\n[A](ops/b.md)\r\n"
files:
  .config/skillmem/memory/.skillmem/.gitignore: |
    *
  .config/skillmem/memory/.skillmem/lock: ''
  .config/skillmem/memory/.skillmem/objects/038fa3a461bb5ab87993107a69a7dac3e956bb74be8d2c0ab0cb3734370b3173: |
    # Memory

    - [A](a.md)
  .config/skillmem/memory/.skillmem/objects/93cf46d6f27c90e13bdd6d3ba085111135e90a55055bd8664f400e0ff23f049c: "# Z\r\n\r\n[A](ops/b.md)\r\n"
  .config/skillmem/memory/.skillmem/objects/b5c70500db83b574ea2f74979879c1ac2f87031a5a08fef2549058f8acf348e5: "# Z\r\n\r\n[A](a.md)\r\n"
  .config/skillmem/memory/.skillmem/objects/e7a72120f0c0fe7b286587e4a25f5452d2636829d80a900f738f4cf49383008f: |
    # 甲
  .config/skillmem/memory/.skillmem/objects/f1637806162c318732b98b9ee78a000daef14a8a6e123be40de3aaf4f2066ebe: |
    # Memory

    - [A](ops/b.md)
  .config/skillmem/memory/.skillmem/work/460056d9ca/1.old: |
    # Memory

    - [A](a.md)
  .config/skillmem/memory/.skillmem/work/460056d9ca/2.new: "# Z\r\n\r\n[A](ops/b.md)\r\n"
  .config/skillmem/memory/.skillmem/work/460056d9ca/forward.json: '{"format":1,"id":"460056d9ca","time":"2026-12-31T03:12:59.357954+00:00","reason":"move","summary":"move a.md to ops/b.md","steps":[["ops/b.md",null,"e7a72120f0c0fe7b286587e4a25f5452d2636829d80a900f738f4cf49383008f",420,"a.md"],["INDEX.md","038fa3a461bb5ab87993107a69a7dac3e956bb74be8d2c0ab0cb3734370b3173","f1637806162c318732b98b9ee78a000daef14a8a6e123be40de3aaf4f2066ebe",420,null],["z.md","b5c70500db83b574ea2f74979879c1ac2f87031a5a08fef2549058f8acf348e5","93cf46d6f27c90e13bdd6d3ba085111135e90a55055bd8664f400e0ff23f049c",420,null],["a.md","e7a72120f0c0fe7b286587e4a25f5452d2636829d80a900f738f4cf49383008f",null,420,null]],"rename":null,"created":["ops"],"vacated":[],"undoes":null,"undoable":true,"tool":null}'
  .config/skillmem/memory/INDEX.md: |
    # Memory

    - [A](ops/b.md)
  .config/skillmem/memory/a.md: |
    # 甲
  .config/skillmem/memory/ops/b.md: |
    # 甲
  .config/skillmem/memory/z.md: "# Z\r\n\r\n[A](a.md)\r\n"
