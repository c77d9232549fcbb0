# Written by the release 2d8b668, through `history` in ../record.py. Do not edit.
before:
  37dcac493d:
    INDEX.md: |
      # Memory
    by-hand.md: |
      # Second
    ops/pic.png: !!binary |
      iVBORwA=
  b59a1557f5:
    INDEX.md: |
      # Memory

      - [Deploy](ops/deploy.md)
    by-hand.md: |
      # Second
    ops/deploy.md: |
      # Deploy

      On Mondays. ![](pic.png)
    ops/pic.png: !!binary |
      iVBORwA=
  3799f9432a:
    INDEX.md: |
      # Memory

      - [Deploy](ops/deploy.md)
      - [发布](发布.md)
    by-hand.md: |
      # Second
    ops/deploy.md: |
      # Deploy

      On Mondays. ![](pic.png)
    ops/pic.png: !!binary |
      iVBORwA=
    发布.md: "\uFEFF# 发布\r\n\r\n先备份。[部署](ops/deploy.md)\r\n"
  3c3ddf39d9:
    INDEX.md: |
      # Memory

      - [Deploy](ops/deploy.md)
      - [发布](发布.md)
    by-hand.md: |
      # Second
    ops/deploy.md: |
      # Deploy

      On Mondays. ![](pic.png)
    ops/pic.png: !!binary |
      iVBORwA=
    发布.md: "\uFEFF# 发布\r\n\r\n先备份。[部署](ops/deploy.md)\r\n再灰度。\r\n"
  e728dd1a51:
    INDEX.md: |
      # Memory

      - [Deploy](ops/deploy.md)
      - [发布](发布.md)
    by-hand.md: |
      # Second
    ops/deploy.md: |
      # Deploy

      On Mondays. ![](pic.png)
    ops/pic.png: !!binary |
      iVBORwA=
    发布.md: "\uFEFF# 发布\r\n\r\n先备份。[部署](ops/deploy.md)\r\n再灰度。\r\n最后全量。\r\n"
  b3ee1c47f6:
    INDEX.md: |
      # Memory

      - [Deploy](ops/deploy.md)
      - [发布](发布.md)
    by-hand.md: |
      # Second
    ops/deploy.md: |-
      # Deploy

      On Tuesdays.
    ops/pic.png: !!binary |
      iVBORwA=
    发布.md: "\uFEFF# 发布\r\n\r\n先备份。[部署](ops/deploy.md)\r\n再灰度。\r\n最后全量。\r\n"
  e7855b6f1a:
    INDEX.md: |
      # Memory

      - [Deploy](ops/release.md)
      - [发布](发布.md)
    by-hand.md: |
      # Second
    ops/pic.png: !!binary |
      iVBORwA=
    ops/release.md: |-
      # Deploy

      On Tuesdays.
    发布.md: "\uFEFF# 发布\r\n\r\n先备份。[部署](ops/release.md)\r\n再灰度。\r\n最后全量。\r\n"
  ffc9e14909:
    INDEX.md: |
      # Memory

      - [Deploy](run/release.md)
      - [发布](发布.md)
    by-hand.md: |
      # Second
    run/pic.png: !!binary |
      iVBORwA=
    run/release.md: |-
      # Deploy

      On Tuesdays.
    发布.md: "\uFEFF# 发布\r\n\r\n先备份。[部署](run/release.md)\r\n再灰度。\r\n最后全量。\r\n"
operations:
- id: 60822b3359
  time: '2026-12-26T10:19:27.372796+00:00'
  summary: undo append to run/release.md (ccdf011402, 2026-12-26 10:19:26)
  undone: false
- id: ccdf011402
  time: '2026-12-26T10:19:26.994291+00:00'
  summary: append to run/release.md
  undone: true
- id: ffc9e14909
  time: '2026-12-26T10:19:26.204170+00:00'
  summary: delete by-hand.md
  undone: false
- id: e7855b6f1a
  time: '2026-12-26T10:19:25.513477+00:00'
  summary: move ops to run
  undone: false
- id: b3ee1c47f6
  time: '2026-12-26T10:19:24.716823+00:00'
  summary: move ops/deploy.md to ops/release.md
  undone: false
- id: e728dd1a51
  time: '2026-12-26T10:19:23.920817+00:00'
  summary: write ops/deploy.md
  undone: false
- id: 3c3ddf39d9
  time: '2026-12-26T10:19:23.202381+00:00'
  summary: append to 发布.md
  undone: false
- id: 3799f9432a
  time: '2026-12-26T10:19:22.324798+00:00'
  summary: append to 发布.md
  undone: false
- id: b59a1557f5
  time: '2026-12-26T10:19:21.721187+00:00'
  summary: write 发布.md
  undone: false
- id: 37dcac493d
  time: '2026-12-26T10:19:20.978890+00:00'
  summary: write ops/deploy.md
  undone: false
backups:
- id: 60822b3359
  path: run/release.md
  time: '2026-12-26T10:19:27.372796+00:00'
  reason: undo
  version: 4680f9701bac1f7bcb1ac213d4c5461d97e36eff4523a06ed0ea1d36c2374f8a
- id: ccdf011402
  path: run/release.md
  time: '2026-12-26T10:19:26.994291+00:00'
  reason: append
  version: 5437149a4630635004d86ddddaab4a5ba5b661642b710d722731b87a9c7663e5
- id: ffc9e14909
  path: by-hand.md
  time: '2026-12-26T10:19:26.204170+00:00'
  reason: delete
  version: 797e649f79050c5aae111c0f55d82376a57d7b3a227af67be93c3158c2e1999f
- id: e7855b6f1a
  path: ops/release.md
  time: '2026-12-26T10:19:25.513477+00:00'
  reason: move
  version: 5437149a4630635004d86ddddaab4a5ba5b661642b710d722731b87a9c7663e5
- id: e7855b6f1a
  path: INDEX.md
  time: '2026-12-26T10:19:25.513477+00:00'
  reason: move
  version: 1f7cf2614a0681b01335aecce04fac599d37974e495f5f7ec47f2bb80c603932
- id: e7855b6f1a
  path: 发布.md
  time: '2026-12-26T10:19:25.513477+00:00'
  reason: move
  version: dca6f206cbb3b0058b8d651c6bc4a076936698aec9489ff32d128c011784f4ce
- id: b3ee1c47f6
  path: INDEX.md
  time: '2026-12-26T10:19:24.716823+00:00'
  reason: move
  version: c4605020d055878ae68d3261111bbeba2af801dea0bbfe723364ce6cf31c1caf
- id: b3ee1c47f6
  path: 发布.md
  time: '2026-12-26T10:19:24.716823+00:00'
  reason: move
  version: 9f219c032d060ddec285b329cede15d8a104371e518059ddde5046f9b2f2ea1d
- id: b3ee1c47f6
  path: ops/deploy.md
  time: '2026-12-26T10:19:24.716823+00:00'
  reason: move
  version: 5437149a4630635004d86ddddaab4a5ba5b661642b710d722731b87a9c7663e5
- id: e728dd1a51
  path: ops/deploy.md
  time: '2026-12-26T10:19:23.920817+00:00'
  reason: write
  version: f7458636394728216b5fd773d6516102fc6d2a663548bbeb9f64aeb23e7423f3
- id: 3c3ddf39d9
  path: 发布.md
  time: '2026-12-26T10:19:23.202381+00:00'
  reason: append
  version: 4530bba87d6389e41586974296b7ebbd9d5ebd58b9e0a4048ca064eac5e69d77
- id: 3799f9432a
  path: 发布.md
  time: '2026-12-26T10:19:22.324798+00:00'
  reason: append
  version: eb650f78e0636a80a81539bc8d79bcf7bcae1aa2452df6e7b6addf01f4620ebb
- id: b59a1557f5
  path: INDEX.md
  time: '2026-12-26T10:19:21.721187+00:00'
  reason: write
  version: 04739df267e3d07c32e327f6edc4977e363ae51b7bbfd7a0c3d698bebb7651dc
- id: 37dcac493d
  path: INDEX.md
  time: '2026-12-26T10:19:20.978890+00:00'
  reason: write
  version: d7870cdadd1ac3b46461cce0776275aeb54f15f19338e597fafd0f277b1f0070
- id: 4cf107a17e
  path: by-hand.md
  time: '2026-12-26T10:19:20.475167+00:00'
  reason: snapshot
  version: 797e649f79050c5aae111c0f55d82376a57d7b3a227af67be93c3158c2e1999f
- id: 5ca08fe4ad
  path: INDEX.md
  time: '2026-12-26T10:19:20.063201+00:00'
  reason: snapshot
  version: d7870cdadd1ac3b46461cce0776275aeb54f15f19338e597fafd0f277b1f0070
- id: 5ca08fe4ad
  path: by-hand.md
  time: '2026-12-26T10:19:20.063201+00:00'
  reason: snapshot
  version: 9deb94158e91742ee59a098729128779da85eef76b28890b6c0cb64401537a29
files:
  .config/skillmem/memory/.skillmem/.gitignore: |
    *
  .config/skillmem/memory/.skillmem/drafts/发布-cbe42f3b.md: |
    # A rejected draft
  .config/skillmem/memory/.skillmem/history.jsonl: |2-

    {"format":1,"id":"5ca08fe4ad","time":"2026-12-26T10:19:20.063201+00:00","reason":"snapshot","summary":"snapshot","steps":[["INDEX.md","d7870cdadd1ac3b46461cce0776275aeb54f15f19338e597fafd0f277b1f0070","d7870cdadd1ac3b46461cce0776275aeb54f15f19338e597fafd0f277b1f0070",420,null],["by-hand.md","9deb94158e91742ee59a098729128779da85eef76b28890b6c0cb64401537a29","9deb94158e91742ee59a098729128779da85eef76b28890b6c0cb64401537a29",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":false}
    {"format":1,"id":"4cf107a17e","time":"2026-12-26T10:19:20.475167+00:00","reason":"snapshot","summary":"snapshot","steps":[["by-hand.md","797e649f79050c5aae111c0f55d82376a57d7b3a227af67be93c3158c2e1999f","797e649f79050c5aae111c0f55d82376a57d7b3a227af67be93c3158c2e1999f",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":false}
    {"format":1,"id":"37dcac493d","time":"2026-12-26T10:19:20.978890+00:00","reason":"write","summary":"write ops/deploy.md","steps":[["ops/deploy.md",null,"f7458636394728216b5fd773d6516102fc6d2a663548bbeb9f64aeb23e7423f3",null,null],["INDEX.md","d7870cdadd1ac3b46461cce0776275aeb54f15f19338e597fafd0f277b1f0070","04739df267e3d07c32e327f6edc4977e363ae51b7bbfd7a0c3d698bebb7651dc",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true}
    {"format":1,"id":"b59a1557f5","time":"2026-12-26T10:19:21.721187+00:00","reason":"write","summary":"write \u53d1\u5e03.md","steps":[["\u53d1\u5e03.md",null,"eb650f78e0636a80a81539bc8d79bcf7bcae1aa2452df6e7b6addf01f4620ebb",null,null],["INDEX.md","04739df267e3d07c32e327f6edc4977e363ae51b7bbfd7a0c3d698bebb7651dc","c4605020d055878ae68d3261111bbeba2af801dea0bbfe723364ce6cf31c1caf",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true}
    {"format":1,"id":"3799f9432a","time":"2026-12-26T10:19:22.324798+00:00","reason":"append","summary":"append to \u53d1\u5e03.md","steps":[["\u53d1\u5e03.md","eb650f78e0636a80a81539bc8d79bcf7bcae1aa2452df6e7b6addf01f4620ebb","4530bba87d6389e41586974296b7ebbd9d5ebd58b9e0a4048ca064eac5e69d77",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true}
    {"format":1,"id":"3c3ddf39d9","time":"2026-12-26T10:19:23.202381+00:00","reason":"append","summary":"append to \u53d1\u5e03.md","steps":[["\u53d1\u5e03.md","4530bba87d6389e41586974296b7ebbd9d5ebd58b9e0a4048ca064eac5e69d77","9f219c032d060ddec285b329cede15d8a104371e518059ddde5046f9b2f2ea1d",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true}
    {"format":1,"id":"e728dd1a51","time":"2026-12-26T10:19:23.920817+00:00","reason":"write","summary":"write ops/deploy.md","steps":[["ops/deploy.md","f7458636394728216b5fd773d6516102fc6d2a663548bbeb9f64aeb23e7423f3","5437149a4630635004d86ddddaab4a5ba5b661642b710d722731b87a9c7663e5",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true}
    {"format":1,"id":"b3ee1c47f6","time":"2026-12-26T10:19:24.716823+00:00","reason":"move","summary":"move ops/deploy.md to ops/release.md","steps":[["ops/release.md",null,"5437149a4630635004d86ddddaab4a5ba5b661642b710d722731b87a9c7663e5",420,"ops/deploy.md"],["INDEX.md","c4605020d055878ae68d3261111bbeba2af801dea0bbfe723364ce6cf31c1caf","1f7cf2614a0681b01335aecce04fac599d37974e495f5f7ec47f2bb80c603932",420,null],["\u53d1\u5e03.md","9f219c032d060ddec285b329cede15d8a104371e518059ddde5046f9b2f2ea1d","dca6f206cbb3b0058b8d651c6bc4a076936698aec9489ff32d128c011784f4ce",420,null],["ops/deploy.md","5437149a4630635004d86ddddaab4a5ba5b661642b710d722731b87a9c7663e5",null,420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true}
    {"format":1,"id":"e7855b6f1a","time":"2026-12-26T10:19:25.513477+00:00","reason":"move","summary":"move ops to run","steps":[["ops/release.md","5437149a4630635004d86ddddaab4a5ba5b661642b710d722731b87a9c7663e5","5437149a4630635004d86ddddaab4a5ba5b661642b710d722731b87a9c7663e5",420,null],["INDEX.md","1f7cf2614a0681b01335aecce04fac599d37974e495f5f7ec47f2bb80c603932","e4a4e6a49952c5db852e5f6db1ed01fa2f83c2f1fa2e71ba4385604c1568c4ec",420,null],["\u53d1\u5e03.md","dca6f206cbb3b0058b8d651c6bc4a076936698aec9489ff32d128c011784f4ce","f007ee969e7e8302f93bf8a677d1b7b6b439a6e0e7fa5a78d2f4260cdd4e2781",420,null]],"rename":["ops","run"],"created":[],"vacated":[],"undoes":null,"undoable":true}
    {"format":1,"id":"ffc9e14909","time":"2026-12-26T10:19:26.204170+00:00","reason":"delete","summary":"delete by-hand.md","steps":[["by-hand.md","797e649f79050c5aae111c0f55d82376a57d7b3a227af67be93c3158c2e1999f",null,420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true}
    {"format":1,"id":"ccdf011402","time":"2026-12-26T10:19:26.994291+00:00","reason":"append","summary":"append to run/release.md","steps":[["run/release.md","5437149a4630635004d86ddddaab4a5ba5b661642b710d722731b87a9c7663e5","4680f9701bac1f7bcb1ac213d4c5461d97e36eff4523a06ed0ea1d36c2374f8a",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true}
    {"format":1,"id":"60822b3359","time":"2026-12-26T10:19:27.372796+00:00","reason":"undo","summary":"undo append to run/release.md (ccdf011402, 2026-12-26 10:19:26)","steps":[["run/release.md","4680f9701bac1f7bcb1ac213d4c5461d97e36eff4523a06ed0ea1d36c2374f8a","5437149a4630635004d86ddddaab4a5ba5b661642b710d722731b87a9c7663e5",420,null]],"rename":null,"created":[],"vacated":[],"undoes":"ccdf011402","undoable":true}
  .config/skillmem/memory/.skillmem/lock: ''
  .config/skillmem/memory/.skillmem/objects/04739df267e3d07c32e327f6edc4977e363ae51b7bbfd7a0c3d698bebb7651dc: |
    # Memory

    - [Deploy](ops/deploy.md)
  .config/skillmem/memory/.skillmem/objects/1f7cf2614a0681b01335aecce04fac599d37974e495f5f7ec47f2bb80c603932: |
    # Memory

    - [Deploy](ops/release.md)
    - [发布](发布.md)
  .config/skillmem/memory/.skillmem/objects/4530bba87d6389e41586974296b7ebbd9d5ebd58b9e0a4048ca064eac5e69d77: "\uFEFF# 发布\r\n\r\n先备份。[部署](ops/deploy.md)\r\n再灰度。\r\n"
  .config/skillmem/memory/.skillmem/objects/4680f9701bac1f7bcb1ac213d4c5461d97e36eff4523a06ed0ea1d36c2374f8a: |
    # Deploy

    On Tuesdays.
    A mistake.
  .config/skillmem/memory/.skillmem/objects/5437149a4630635004d86ddddaab4a5ba5b661642b710d722731b87a9c7663e5: |-
    # Deploy

    On Tuesdays.
  .config/skillmem/memory/.skillmem/objects/797e649f79050c5aae111c0f55d82376a57d7b3a227af67be93c3158c2e1999f: |
    # Second
  .config/skillmem/memory/.skillmem/objects/9deb94158e91742ee59a098729128779da85eef76b28890b6c0cb64401537a29: |
    # First
  .config/skillmem/memory/.skillmem/objects/9f219c032d060ddec285b329cede15d8a104371e518059ddde5046f9b2f2ea1d: "\uFEFF# 发布\r\n\r\n先备份。[部署](ops/deploy.md)\r\n再灰度。\r\n最后全量。\r\n"
  .config/skillmem/memory/.skillmem/objects/c4605020d055878ae68d3261111bbeba2af801dea0bbfe723364ce6cf31c1caf: |
    # Memory

    - [Deploy](ops/deploy.md)
    - [发布](发布.md)
  .config/skillmem/memory/.skillmem/objects/d7870cdadd1ac3b46461cce0776275aeb54f15f19338e597fafd0f277b1f0070: |
    # Memory
  .config/skillmem/memory/.skillmem/objects/dca6f206cbb3b0058b8d651c6bc4a076936698aec9489ff32d128c011784f4ce: "\uFEFF# 发布\r\n\r\n先备份。[部署](ops/release.md)\r\n再灰度。\r\n最后全量。\r\n"
  .config/skillmem/memory/.skillmem/objects/e4a4e6a49952c5db852e5f6db1ed01fa2f83c2f1fa2e71ba4385604c1568c4ec: |
    # Memory

    - [Deploy](run/release.md)
    - [发布](发布.md)
  .config/skillmem/memory/.skillmem/objects/eb650f78e0636a80a81539bc8d79bcf7bcae1aa2452df6e7b6addf01f4620ebb: "\uFEFF# 发布\r\n\r\n先备份。[部署](ops/deploy.md)\r\n"
  .config/skillmem/memory/.skillmem/objects/f007ee969e7e8302f93bf8a677d1b7b6b439a6e0e7fa5a78d2f4260cdd4e2781: "\uFEFF# 发布\r\n\r\n先备份。[部署](run/release.md)\r\n再灰度。\r\n最后全量。\r\n"
  .config/skillmem/memory/.skillmem/objects/f7458636394728216b5fd773d6516102fc6d2a663548bbeb9f64aeb23e7423f3: |
    # Deploy

    On Mondays. ![](pic.png)
  .config/skillmem/memory/INDEX.md: |
    # Memory

    - [Deploy](run/release.md)
    - [发布](发布.md)
  .config/skillmem/memory/run/pic.png: !!binary |
    iVBORwA=
  .config/skillmem/memory/run/release.md: |-
    # Deploy

    On Tuesdays.
  .config/skillmem/memory/发布.md: "\uFEFF# 发布\r\n\r\n先备份。[部署](run/release.md)\r\n再灰度。\r\n最后全量。\r\n"
  .config/skillmem/memory/.skillmem/work: null
