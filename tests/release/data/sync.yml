# Written by the release 2d8b668, through `sync` in ../record.py. Do not edit.
ids:
  pin: 289300a
  cache: 3ec957b
copies:
  CLAUDE.md: claude-code/_global/CLAUDE.md
  INDEX.md: claude-code/_global/INDEX.md
  deleted.md: claude-code/_global/rules/deleted.md
  edited.md: claude-code/_global/rules/edited.md
files:
  .claude/CLAUDE.md: |
    Answer briefly.
  .claude/rules/deleted.md: |
    Use vim.
  .claude/rules/edited.md: |
    Use tabs.
  .config/skillmem/memory/.git/HEAD: |
    ref: refs/heads/main
  .config/skillmem/memory/.git/config: "[core]\n\trepositoryformatversion = 0\n\tfileMode = false\n\tbare = false\n[skillmem]\n\tformat = 1\n[remote \"origin\"]\n\tfetch = +refs/heads/*:refs/remotes/origin/*\n\
    \turl = @HOME@/remote.git\n[branch \"main\"]\n\tremote = origin\n\tmerge = refs/heads/main\n"
  .config/skillmem/memory/.git/index: !!binary |
    RElSQwAAAAIAAAAKay+Uwga7XlBrL5TCBh9nywAA/gAAIYa2AACBpAAAAAAAAAAAAAAAZWmBdxFM
    DfE6/skaZ5UGXSVImqRMAAhJTkRFWC5tZAAAay+UxQpUiUprL5TFCbLvJwAA/gAAJkAtAACBpAAA
    AAAAAAAAAAAA5KTSKmzxMtjPRV0ebm6UzRJH6AzFAApMRUFSTkVELm1kAAAAAAAAAABrL5TFClSJ
    SmsvlMUJp+gvAAD+AAAmQCoAAIGkAAAAAAAAAAAAAAEqgumDsVut+URzPyoq1JkHeYPUpIcAEkxF
    QVJORUQucmV0aXJlZC5tZAAAAAAAAAAAay+UwgZccMtrL5TCBStDygAA/gAAIYauAACBpAAAAAAA
    AAAAAAAAEJVSckmTI90upgXfFuDP5yc8tx93AB1jbGF1ZGUtY29kZS9fZ2xvYmFsL0NMQVVERS5t
    ZAAAAAAAay+Uwga7XlBrL5TCBaVVygAA/gAAIYa0AACBpAAAAAAAAAAAAAAAj/C047kgA5X66Cty
    1rxAiBsu3bilABxjbGF1ZGUtY29kZS9fZ2xvYmFsL0lOREVYLm1kAAAAAAAAay+Uwga1SX1rL5TC
    BWhMygAA/gAAIYawAACBpAAAAAAAAAAAAAAACcnIGZZxk1HC/hFThonRdtrwTRhXACRjbGF1ZGUt
    Y29kZS9fZ2xvYmFsL3J1bGVzL2RlbGV0ZWQubWQAAAAAAABrL5TCBrteUGsvlMIFaEzKAAD+AAAh
    hrIAAIGkAAAAAAAAAAAAAAAKo7oPQYfDNujwt+YnD8/L5BmL+BQAI2NsYXVkZS1jb2RlL19nbG9i
    YWwvcnVsZXMvZWRpdGVkLm1kAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgaQAAAAA
    AAAAAAAAAAAb6ZV4wgCAYXkE84FMDIDSl/qIdgAGZGF5Lm1kAAAAAGsvlMAYPD/1ay+UwBg8P/UA
    AP4AACGGgAAAgaQAAAAAAAAAAAAAAAmMTmvUKfAmSO7uKaDNEq9se2BZOQAJdW5zZW50Lm1kAGsv
    lMAYPYTnay+UwBg9hOcAAP4AACGGgQAAgaQAAAAAAAAAAAAAAB95gXOOirQgJUqBXcOPopwQHzf5
    TgAJ5Y+R5biDLm1kAFRSRUUAAAB8ADEwIDEKfnO4p0xeF3u1nzRIpvPcMUpbl2JjbGF1ZGUtY29k
    ZQA0IDEKHMYZSGYQjvdK2FS8bJ11/7cAcv9fZ2xvYmFsADQgMQrCv7H0FLcahlZM4rHx1Ctvztnf
    YHJ1bGVzADIgMAoyaDPGQyAJWL0kDN/DOzuHnDyxSQ1tgHjhIPWLHeR5rH5CQJ7oln3z
  .config/skillmem/memory/.git/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  .config/skillmem/memory/.git/logs/HEAD: "0000000000000000000000000000000000000000 7a2adbd0894204e8702894a40ba62e41455701f2 skillmem <skillmem@localhost> 1798280386 +0000\tskillmem sync\n7a2adbd0894204e8702894a40ba62e41455701f2\
    \ 372f81734a5e22572e0ae5c6787b9c346521a466 skillmem <skillmem@localhost> 1798280388 +0000\tskillmem sync\n372f81734a5e22572e0ae5c6787b9c346521a466 79433d7bc2cb56490fbd4d01924bc47b94dc88e0 skillmem <skillmem@localhost>\
    \ 1798280389 +0000\tskillmem sync\n"
  .config/skillmem/memory/.git/logs/refs/heads/main: "0000000000000000000000000000000000000000 7a2adbd0894204e8702894a40ba62e41455701f2 skillmem <skillmem@localhost> 1798280386 +0000\tskillmem sync\n7a2adbd0894204e8702894a40ba62e41455701f2\
    \ 372f81734a5e22572e0ae5c6787b9c346521a466 skillmem <skillmem@localhost> 1798280388 +0000\tskillmem sync\n372f81734a5e22572e0ae5c6787b9c346521a466 79433d7bc2cb56490fbd4d01924bc47b94dc88e0 skillmem <skillmem@localhost>\
    \ 1798280389 +0000\tskillmem sync\n"
  .config/skillmem/memory/.git/logs/refs/remotes/origin/main: "0000000000000000000000000000000000000000 7a2adbd0894204e8702894a40ba62e41455701f2 skillmem <skillmem@localhost> 1798280386 +0000\tupdate by\
    \ push\n7a2adbd0894204e8702894a40ba62e41455701f2 7d5579c184966e01b98103ea2a231d71e327245e skillmem <skillmem@localhost> 1798280388 +0000\tfetch --quiet --prune --no-tags --no-recurse-submodules --no-write-fetch-head\
    \ -- origin +refs/heads/*:refs/remotes/origin/*: fast-forward\n7d5579c184966e01b98103ea2a231d71e327245e 79433d7bc2cb56490fbd4d01924bc47b94dc88e0 skillmem <skillmem@localhost> 1798280389 +0000\tupdate\
    \ by push\n"
  .config/skillmem/memory/.git/objects/01/800a0ec78cb9b3a32eeed4853b0882e540103b: !!binary |
    eAErKUpNVTAyNWUwNDAwMzFR8PRzcY3Qy01hyGwsF/Th/Wj176RU+lS2WFWPWUt8oGp8XB2D/Fxd
    QKr+2+drsV/uY7bqnOdXn9r12PHw2jgTAyBQSM5JLE1J1U3OT0llkDkm6ZEm0Pfd60bInpy5pf+3
    MxT9h5qVklgJMmd2bIldagXDrB1hK9d2V+S6luxXKYKqSM/PSwUpEVSYsqN+Lvv0G6zhTg/EhKzC
    zwcLQ5WU5hWn5pWAFPX4ZV/R/KDm8e6d5oKzQutzqhMiLaGKnvZPfLqjGaSosrG4r2uLgqpXY+zh
    /kVzBOTNf/oBAMIyYUc=
  .config/skillmem/memory/.git/objects/11/2094b87f9d0797d8055742e016123a57cf5313: !!binary |
    eAFLyslPUjBnUFZwz89L5QIAHnEDzQ==
  .config/skillmem/memory/.git/objects/1b/e99578c20080617904f3814c0c80d297fa8876: !!binary |
    eAFLyslPUjA0ZFBWCClNLU5JrCzmAgA4IAXB
  .config/skillmem/memory/.git/objects/1c/c6194866108ef74ad854bc6c9d75ffb70072ff: !!binary |
    eAErKUpNVTA2YTAxAAKF+PSc/KTEHIZD+zd+Edku1Rbm82jjxyva+edu3k8AAD1tEic=
  .config/skillmem/memory/.git/objects/32/6833c643200958bd240cdfc33b3b879c3cb149: !!binary |
    eAErKUpNVTA3ZTA0MDAzMVFISc1JLUlN0ctNYTh5QnJa4eTAQ/8Eg9s6L5bd+uArEQ5VlZqSCVW0
    eBe/Y/thsxcftj9T5z9/+olk9w8RAPtpIbo=
  .config/skillmem/memory/.git/objects/37/2f81734a5e22572e0ae5c6787b9c346521a466: !!binary |
    eAGVj0EKwjAQRV3nFNmLkkymzVREvIN4gGlmSsXGShsXvb1F0L0fPvzNg/fTmPOtWEC/KZOqFQek
    VVAICWKQBkNHWuta39UiGBJhVXfBPHnSR7GRgaUVRw2CQ6W48g0yupZrUPRYVdH5Dgy/Sj9Odr7f
    hiFrtsfvOg9j4qEf53KyPjYE5AKR3bo1Jn30iv4NmutTuKx/eNlnMeayPJLKrl0OPwXzBhwpTNM=
  .config/skillmem/memory/.git/objects/69/8177114c0df13afec91a6795065d25489aa44c: !!binary |
    eAFLyslPUjA0MGRQVvBNzc0vquTi0lWI9kktLs7PK47V8HF1DPJzddHLTdEEiTvnJJampCo45wOJ
    XLByK4XEnByFgqL8rNTkEqCGZLAK3WSgCv34dKDhiTn6nn4urhFgIwBnRyNd
  .config/skillmem/memory/.git/objects/79/433d7bc2cb56490fbd4d01924bc47b94dc88e0: !!binary |
    eAGVkM1OAzEMhDnnKXKHos2vkwohkOgNOMATOIm3XXV/qjQ97NsTLbRIwAWf/I1mRrLjNAxd4Vrp
    q5KJOBCo4BB0NCQAQjC+VVo7tK1KUQmNJniwkh0w01i4Atk6AarqJKUBSQ2SiRYcBB+VtkYK1Nae
    /ZCMAR+F095aakTwTjSKUKJUIoEgJUFqQwxPZTdlftx3fT/QwO/O20M/Rex307HccwHeSdco5/l1
    U4fF5ZxC/w6yF8pbWvPTIWEh/rx5fHvdPN0O6YZjShfOVLpMadG/rAnnBRP1VJPbaaTKjK1+d1Xt
    77Jv82db5Z917/MYKa3CvL78hH0AddCHdA==
  .config/skillmem/memory/.git/objects/79/81738e8ab420254a815dc38fa29c101f37f94e: !!binary |
    eAFLyslPUjA2ZFBWeNo/8emOZl4uXq4nOxrA1K4eCK+TlwsAFEQNmA==
  .config/skillmem/memory/.git/objects/7a/2adbd0894204e8702894a40ba62e41455701f2: !!binary |
    eAGVkT1Ow0AQhan3FNMj4/UfWSOEsLALpCgFERId2t0ZJRb7I9nrwjUHQNyGC+UeBJJgaCwx1Xwz
    b94rRntr2wB5kZyFjgh4IjiXnPRCaFWqTGYpEWEuikxxIVIqcp7wTDE5hK3voH9pjbFk4frU3Rqv
    pdn6PtxAsihFKngmLuGc74vp77hA/z5kFSLcr+rm6cIiSIdQgvUdMRaB/LU64rKpHlZNvdceB9rI
    ASnSHil+3hivpInvltVj3cxrTpEzNt1gqI+RDAXCebeDlLD9o0Q5Tmcb72iiwfXkwsS7t/fdx+sX
    s/XoNGGkxqufJ7BP3eeUNw==
  .config/skillmem/memory/.git/objects/7d/5579c184966e01b98103ea2a231d71e327245e: !!binary |
    eAGVkM1OwzAQhDn7KXyHIsc/WQehqkj0hjiAeIC1d9NGxEmVuoe8PVYKrYS4sKeZ0eyn1cYxpS5L
    A81NnpglMJjgEWx0XAGE4JrWWOuxbg1FU1l0oYFaiwNOPGQJqJECKd9YrSx7ULpItCpgrdlW1jlQ
    VasFnvJ+nOTxs+v7xEk+/qhNP0bs9+Mxr2UFjddeGe/lrSoj4nJe5n8vio8DYWb5sn16e90+3ye6
    k0h08RPnbmJa8tO5SjgvlrjnsrkbBy5eiJX8LlxZJfsbdi2facX/xr3PQ2Rahfnh8gzxBQQyeHM=
  .config/skillmem/memory/.git/objects/7e/73b8a74c5e177bb59f3448a6f3dc314a5b9762: !!binary |
    eAErKUpNVTAyM2MwNDAwMzFR8PRzcY3Qy01hyGwsF/Th/Wj176RU+lS2WFWPWUt8oGp8XB2D/Fxd
    QKqWXNLK+Wh047xrrFxe3pSzQu4veI6iqSpKLcksSk0BqW562bwxeu1Pl2J7La0rM9krm68saTcx
    AAKF5JzE0pRU3eT8lFQGmWOSHmkCfd+9boTsyZlb+n87Q9F/qJkpiZUgc6RfTq04xNCQWMnyudGH
    p+HS9F8dZVAVpXnFqXklIEU9ftlXND+oebx7p7ngrND6nOqESEuooqf9E5/uaAYpqmws7uvaoqDq
    1Rh7uH/RHAF5859+AFoaaQU=
  .config/skillmem/memory/.git/objects/82/e983b15badf944733f2a2ad499077983d4a487: !!binary |
    eAE9UMtOwzAQ5OyvGJQrjpIUVW1EkVDhwA2VH6iTbJpVnbVkO00/H9MUrjOz89jGugbVdvOQ4UCR
    PXWwFIKToNTLo9YIZ7Z2pBHGtwNf6Am986OJKHO8nUhiSAxBXMQp0YI4cEDPlnJo/apUluGLBX7q
    e6U03k2kGlVRrXWx0uVzgvZOIl1jjf0nGu/OBCcwEJrTVfJZJK2dAjup/90wcxyw2yG5H6O75ix8
    /BV/XLgjaVPMYRJs7vf9H2jdnETf0cQp1PD31SnyVqqsdLVepi+P0NylvpvtqijMbdEPLbBc9w==
  .config/skillmem/memory/.git/objects/8c/4e6bd429f02648eeee29a0cd12af6c7b605939: !!binary |
    eAFLyslPUrBkUFYIzStOzSvhAgAotATD
  .config/skillmem/memory/.git/objects/95/5272499323dd2ea605df16e0cfe7273cb71f77: !!binary |
    eAFLyslPUjA0Y3DMKy5PLVJIKspMTcup1OMCAGH2B9w=
  .config/skillmem/memory/.git/objects/9b/5d743e6578009ab856a9ad8b786d4574bf2472: !!binary |
    eAFLyslPUjA0YFBW8M3PS0msLOYCADGjBUk=
  .config/skillmem/memory/.git/objects/a3/ba0f4187c336e8f0b7e6270fcfcbe4198bf814: !!binary |
    eAFLyslPUjA0YAgtTlUoSUwq1uMCADSWBVA=
  .config/skillmem/memory/.git/objects/a4/d22a6cf132d8cf455d1e6e6e94cd1247e80cc5: !!binary |
    eAFLyslPUjAysmBQVvBJLS7Ozyvm4lJWVni+Z/LTtTNe7G9/Nmf+i2WNT7sWvJzV/2zOrmdd0552
    reDi0lVwSSxJtVIwMjAy0zUw1jU0AQo55+eVpFaUWCk8m7rledPOZ9O3QYx5OqEHyIYY9n5Pz7Op
    G571rnu6a/KLRaufdU5+tnvh44YmiPbknNLizPw8K4Xnu2cqBKWmZBYrPJ/VohAS4qMAdMKTHV0K
    hgaqICFk10B0u5ZlpqTmJQPdFFSaB1SmBzExDSaak1/OBQCqWHDp
  .config/skillmem/memory/.git/objects/c2/bfb1f414b71a86564ce2b1f1d42b6fced9df60: !!binary |
    eAErKUpNVTA0MGUwNDAwMzFRcPZxDHVx1ctNYZgaVOQ5Wfmu3jLW+2IPzj9Xt9kuXw5V5Onn4hoB
    UvNhy+OdCsxTf73QLrq2x6FDWu/ujqUmBkCgUFSak1rMYJRhfMxZgTNirwrP/cPW1u1zbDZ6AgDM
    eim6
  .config/skillmem/memory/.git/objects/c9/c81996719351c2fe11538689d176daf04d1857: !!binary |
    eAFLyslPUrBkCC1OVSjLzNXjAgArOgTK
  .config/skillmem/memory/.git/objects/d0/28e53e23c273d943f8e6e8e61f6dd43c8456f3: !!binary |
    eAErKUpNVTAyNWUwNDAwMzFR8PRzcY3Qy01hyGwsF/Th/Wj176RU+lS2WFWPWUt8oGp8XB2D/Fxd
    QKr+2+drsV/uY7bqnOdXn9r12PHw2jgTAyBQSM5JLE1J1U3OT0llkDkm6ZEm0Pfd60bInpy5pf+3
    MxT9h5qVklgJMufq5/UvMqzN0/m6152e8GaD6AyHA9+gKtLz81JBSgQVpuyon8s+/QZruNMDMSGr
    8PPBwlAlpXnFqXklIEU9ftlXND+oebx7p7ngrND6nOqESEuooqf9E5/uaAYpqmws7uvaoqDq1Rh7
    uH/RHAF5859+AO5dY8U=
  .config/skillmem/memory/.git/objects/d5/f3afe8683b37670e8baecb90ecb0159840c0f6: !!binary |
    eAFLyslPUjA0YlBWCMkoLSpOSaws5gIAPuoGNw==
  .config/skillmem/memory/.git/objects/f0/b4e3b9200395fae82b72d6bc40881b2eddb8a5: !!binary |
    eAFLyslPUjA0MWZQVnDOSSxNSVVwzgcSuam5+UWVVgqJOTkKBUX5WanJJcVcXLoK0QnOPo6hLq56
    uSkJsRpwtiZYqqg0J7VYPyU1J7UkNQWiAl0IWWFqSiaaOriIJhcAijwyGA==
  .config/skillmem/memory/.git/objects/ff/3f6f2a07d38e033a899e4e7f658ae341c3ad5e: !!binary |
    eAFLyslPUjA2t2BQVvBJLS7Ozyvm4lJWVgjIzFMoKk1L4+LSVXBJLEm1UjAyMDLTNTDWNTQBCjnn
    55WkVpRYKTh7KiQV5WenKuTnKSQq5KWWA3XlpOpBlCTnlBZn5udZwU1TKM8syVCwtVUAmp5Qkl+h
    l5mXmQBS7FqWmZKalwy0Jqg0T8ECqj8NJpiTXw521fM9k5+unfFif/uzOfNfLGt82rXg5az+Z3N2
    Peua9rRrBSG3Ppu65XnTzmfTt0GMeTqhB8iGGPZ+T8+zqRue9a57umvyi0Wrn3VOfrZ74eOGJjR/
    PN89UyEoNSWzWOH5rBaFkBAfBaATnuzoUjA0UAUJIbsGohvVY4YG2HwGAHABnlc=
  .config/skillmem/memory/.git/refs/heads/main: |
    79433d7bc2cb56490fbd4d01924bc47b94dc88e0
  .config/skillmem/memory/.git/refs/remotes/origin/main: |
    79433d7bc2cb56490fbd4d01924bc47b94dc88e0
  .config/skillmem/memory/.git/skillmem-held.json: '{"version": 1, "files": {"day.md": ["9b5d743e6578009ab856a9ad8b786d4574bf2472", ["100644", "1be99578c20080617904f3814c0c80d297fa8876"], ""]}}'
  .config/skillmem/memory/.skillmem/.gitignore: |
    *
  .config/skillmem/memory/.skillmem/collected.json: '{"version": 1, "copies": {"@HOME@/.claude/CLAUDE.md": ["claude-code/_global/CLAUDE.md", "52bd17ef067fd3034042529f735207b3473b31f39a39e40c941526645d353108",
    "52bd17ef067fd3034042529f735207b3473b31f39a39e40c941526645d353108"], "@HOME@/.claude/rules/deleted.md": ["claude-code/_global/rules/deleted.md", "db7f5f0a9b4b44c343937fd798f80d2d8d4a7a26717afa5f9f37b26a670b7ea6",
    "db7f5f0a9b4b44c343937fd798f80d2d8d4a7a26717afa5f9f37b26a670b7ea6"], "@HOME@/.claude/rules/edited.md": ["claude-code/_global/rules/edited.md", "2d812d6fdf8ecb4d6d131cf2d3f289294aa941e08ff5776bfab097cae4a099ac",
    "2d812d6fdf8ecb4d6d131cf2d3f289294aa941e08ff5776bfab097cae4a099ac"]}}'
  .config/skillmem/memory/.skillmem/conflicts/day.md: |
    # Tuesdays
  .config/skillmem/memory/.skillmem/history.jsonl: |2-

    {"format":1,"id":"8bb1dfe31c","time":"2026-12-26T10:19:44.855255+00:00","reason":"learn","summary":"learn 289300a in LEARNED.md","steps":[["LEARNED.md",null,"ac12c99af27bdbca6aed4b4a2379eea9a7a714a199b0da4a460b7c6d52151829",null,null],["INDEX.md","d7870cdadd1ac3b46461cce0776275aeb54f15f19338e597fafd0f277b1f0070","515b228be403a18ea10bb1b07b8344188189909febbbf11e93ef1c56a067b514",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true}
    {"format":1,"id":"bb207e2d3e","time":"2026-12-26T10:19:45.383320+00:00","reason":"learn","summary":"learn 3ec957b in LEARNED.md","steps":[["LEARNED.md","ac12c99af27bdbca6aed4b4a2379eea9a7a714a199b0da4a460b7c6d52151829","6756f54007a4df5e6c38a5e5325e559781858f8876204f522bf916ebfdc5a227",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true}
    {"format":1,"id":"02e104856b","time":"2026-12-26T10:19:46.107264+00:00","reason":"collect","summary":"collect 4 notes","steps":[["claude-code/_global/CLAUDE.md",null,"52bd17ef067fd3034042529f735207b3473b31f39a39e40c941526645d353108",null,null],["claude-code/_global/rules/deleted.md",null,"db7f5f0a9b4b44c343937fd798f80d2d8d4a7a26717afa5f9f37b26a670b7ea6",null,null],["claude-code/_global/rules/edited.md",null,"2d812d6fdf8ecb4d6d131cf2d3f289294aa941e08ff5776bfab097cae4a099ac",null,null],["claude-code/_global/INDEX.md",null,"cc5af91445ce145cdfb4d3e5d3ff4b3966d0013fccc596bfe11f65b20cacf6d4",null,null],["INDEX.md","515b228be403a18ea10bb1b07b8344188189909febbbf11e93ef1c56a067b514","438cddf3a14136e851036c1a9e69ae0d949c6a1787987eb11a2491a57209fad0",420,null]],"rename":null,"created":["claude-code","claude-code/_global","claude-code/_global/rules"],"vacated":[],"undoes":null,"undoable":true}
    {"format":1,"id":"afb99d3eb7","time":"2026-12-26T10:19:49.170110+00:00","reason":"sync","summary":"sync 3 files","steps":[["LEARNED.retired.md",null,"fa3b6768ab0bac8b3fcf9506faa05194c107eb8563bed3ae1e47fc28a5a63220",null,null],["LEARNED.md","6756f54007a4df5e6c38a5e5325e559781858f8876204f522bf916ebfdc5a227","20a04b8db4fa776a4fe6d11ce0304f9356b21941e774473f544e34602de2f8b2",420,null],["gone.md","179bbd94af11271d3a62e9aae6dd5527305d5950292f8639d66b30958cb8c48b",null,420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true}
  .config/skillmem/memory/.skillmem/lock: ''
  .config/skillmem/memory/.skillmem/objects/179bbd94af11271d3a62e9aae6dd5527305d5950292f8639d66b30958cb8c48b: |
    # Gone
  .config/skillmem/memory/.skillmem/objects/20a04b8db4fa776a4fe6d11ce0304f9356b21941e774473f544e34602de2f8b2: |
    # Lessons

    ## 缓存过期要加随机抖动

    - Date: 2026-03-14
    - Context: 整点时缓存同时过期，数据库被打满。
    - Conclusion: 给 Redis 的 TTL 加上 10% 的随机抖动。
    - Evidence: Run 10.
    - Confidence: low
  .config/skillmem/memory/.skillmem/objects/2d812d6fdf8ecb4d6d131cf2d3f289294aa941e08ff5776bfab097cae4a099ac: |
    Use tabs.
  .config/skillmem/memory/.skillmem/objects/438cddf3a14136e851036c1a9e69ae0d949c6a1787987eb11a2491a57209fad0: |
    # Memory

    - [Lessons](LEARNED.md)
    - [Claude Code memory: all projects](claude-code/_global/INDEX.md)
  .config/skillmem/memory/.skillmem/objects/515b228be403a18ea10bb1b07b8344188189909febbbf11e93ef1c56a067b514: |
    # Memory

    - [Lessons](LEARNED.md)
  .config/skillmem/memory/.skillmem/objects/52bd17ef067fd3034042529f735207b3473b31f39a39e40c941526645d353108: |
    Answer briefly.
  .config/skillmem/memory/.skillmem/objects/6756f54007a4df5e6c38a5e5325e559781858f8876204f522bf916ebfdc5a227: |
    # Lessons

    ## Pin ruff

    - Date: 2026-03-14
    - Context: CI broke on a new rule.
    - Conclusion: Pin ruff with == in `tox.ini`.
    - Evidence: Run 8.
    - Confidence: low

    ## 缓存过期要加随机抖动

    - Date: 2026-03-14
    - Context: 整点时缓存同时过期，数据库被打满。
    - Conclusion: 给 Redis 的 TTL 加上 10% 的随机抖动。
    - Evidence: Run 10.
    - Confidence: low
  .config/skillmem/memory/.skillmem/objects/ac12c99af27bdbca6aed4b4a2379eea9a7a714a199b0da4a460b7c6d52151829: |
    # Lessons

    ## Pin ruff

    - Date: 2026-03-14
    - Context: CI broke on a new rule.
    - Conclusion: Pin ruff with == in `tox.ini`.
    - Evidence: Run 8.
    - Confidence: low
  .config/skillmem/memory/.skillmem/objects/cc5af91445ce145cdfb4d3e5d3ff4b3966d0013fccc596bfe11f65b20cacf6d4: |
    # Claude Code memory: all projects

    - [`CLAUDE.md`](CLAUDE.md)
    - [`rules/deleted.md`](rules/deleted.md)
    - [`rules/edited.md`](rules/edited.md)
  .config/skillmem/memory/.skillmem/objects/d7870cdadd1ac3b46461cce0776275aeb54f15f19338e597fafd0f277b1f0070: |
    # Memory
  .config/skillmem/memory/.skillmem/objects/db7f5f0a9b4b44c343937fd798f80d2d8d4a7a26717afa5f9f37b26a670b7ea6: |
    Use vim.
  .config/skillmem/memory/.skillmem/objects/fa3b6768ab0bac8b3fcf9506faa05194c107eb8563bed3ae1e47fc28a5a63220: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## Pin ruff

    - Date: 2026-03-14
    - Context: CI broke on a new rule.
    - Conclusion: Pin ruff with == in `tox.ini`.
    - Evidence: Run 8.
    - Confidence: low
    - Status: retired on 2026-12-26
    <!-- lesson-id: 289300a -->
  .config/skillmem/memory/.skillmem/sync.lock: ''
  .config/skillmem/memory/INDEX.md: |
    # Memory

    - [Lessons](LEARNED.md)
    - [Claude Code memory: all projects](claude-code/_global/INDEX.md)
  .config/skillmem/memory/LEARNED.md: |
    # Lessons

    ## 缓存过期要加随机抖动

    - Date: 2026-03-14
    - Context: 整点时缓存同时过期，数据库被打满。
    - Conclusion: 给 Redis 的 TTL 加上 10% 的随机抖动。
    - Evidence: Run 10.
    - Confidence: low
  .config/skillmem/memory/LEARNED.retired.md: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## Pin ruff

    - Date: 2026-03-14
    - Context: CI broke on a new rule.
    - Conclusion: Pin ruff with == in `tox.ini`.
    - Evidence: Run 8.
    - Confidence: low
    - Status: retired on 2026-12-26
    <!-- lesson-id: 289300a -->
  .config/skillmem/memory/claude-code/_global/CLAUDE.md: |
    Answer briefly.
  .config/skillmem/memory/claude-code/_global/INDEX.md: |
    # Claude Code memory: all projects

    - [`CLAUDE.md`](CLAUDE.md)
    - [`rules/deleted.md`](rules/deleted.md)
    - [`rules/edited.md`](rules/edited.md)
  .config/skillmem/memory/claude-code/_global/rules/edited.md: |
    Use spaces.
  .config/skillmem/memory/day.md: |
    # Thursdays
  .config/skillmem/memory/unsent.md: |
    # Unsent
  .config/skillmem/memory/发布.md: "# 发布\r\n\r\n壹\r\n\r\n二\r\n\r\n三\r\n"
  .local/state/skillmem/git/@SHOP_KEY@/HEAD: |
    ref: refs/heads/main
  .local/state/skillmem/git/@SHOP_KEY@/config: "[core]\n\trepositoryformatversion = 0\n\tfileMode = false\n\tbare = false\n\tworktree = @HOME@/shop/memory\n[skillmem]\n\tformat = 1\n[remote \"origin\"]\n\
    \tfetch = +refs/heads/*:refs/remotes/origin/*\n\turl = @HOME@/remote.git\n[branch \"main\"]\n\tremote = origin\n\tmerge = refs/heads/main\n"
  .local/state/skillmem/git/@SHOP_KEY@/index: !!binary |
    RElSQwAAAAIAAAAKay+UwyJBjfdrL5TDIJZO9gAA/gAAJgf7AACBpAAAAAAAAAAAAAAAZWmBdxFM
    DfE6/skaZ5UGXSVImqRMAAhJTkRFWC5tZAAAay+UwzUXVQFrL5TDNNpMAAAA/gAAJggJAACBpAAA
    AAAAAAAAAAAA5KTSKmzxMtjPRV0ebm6UzRJH6AzFAApMRUFSTkVELm1kAAAAAAAAAABrL5TDNWH0
    TmsvlMM1F1UBAAD+AAAmCBgAAIGkAAAAAAAAAAAAAAEqgumDsVut+URzPyoq1JkHeYPUpIcAEkxF
    QVJORUQucmV0aXJlZC5tZAAAAAAAAAAAay+UwyJBjfdrL5TDIU1p9wAA/gAAJgf/AACBpAAAAAAA
    AAAAAAAAEJVSckmTI90upgXfFuDP5yc8tx93AB1jbGF1ZGUtY29kZS9fZ2xvYmFsL0NMQVVERS5t
    ZAAAAAAAay+UwyJ2hiJrL5TDIU1p9wAA/gAAJggBAACBpAAAAAAAAAAAAAAAj/C047kgA5X66Cty
    1rxAiBsu3bilABxjbGF1ZGUtY29kZS9fZ2xvYmFsL0lOREVYLm1kAAAAAAAAay+UwyJ4/GBrL5TD
    IU1p9wAA/gAAJggDAACBpAAAAAAAAAAAAAAACcnIGZZxk1HC/hFThonRdtrwTRhXACRjbGF1ZGUt
    Y29kZS9fZ2xvYmFsL3J1bGVzL2RlbGV0ZWQubWQAAAAAAABrL5TDIn8e+msvlMMhTWn3AAD+AAAm
    CAUAAIGkAAAAAAAAAAAAAAAKo7oPQYfDNujwt+YnD8/L5BmL+BQAI2NsYXVkZS1jb2RlL19nbG9i
    YWwvcnVsZXMvZWRpdGVkLm1kAAAAAAAAAGsvlMMmzULLay+UwybNQssAAP4AACYIBwAAgaQAAAAA
    AAAAAAAAAAsb6ZV4wgCAYXkE84FMDIDSl/qIdgAGZGF5Lm1kAAAAAGsvlMMifx76ay+UwyIEhPcA
    AP4AACYICwAAgaQAAAAAAAAAAAAAAAmMTmvUKfAmSO7uKaDNEq9se2BZOQAJdW5zZW50Lm1kAGsv
    lMMifx76ay+UwyIEhPcAAP4AACYIDQAAgaQAAAAAAAAAAAAAAB95gXOOirQgJUqBXcOPopwQHzf5
    TgAJ5Y+R5biDLm1kAFRSRUUAAAB8ADEwIDEKfnO4p0xeF3u1nzRIpvPcMUpbl2JjbGF1ZGUtY29k
    ZQA0IDEKHMYZSGYQjvdK2FS8bJ11/7cAcv9fZ2xvYmFsADQgMQrCv7H0FLcahlZM4rHx1Ctvztnf
    YHJ1bGVzADIgMAoyaDPGQyAJWL0kDN/DOzuHnDyxSXxSOqZ88T58odxu1SPKyo4VozVP
  .local/state/skillmem/git/@SHOP_KEY@/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  .local/state/skillmem/git/@SHOP_KEY@/logs/HEAD: "0000000000000000000000000000000000000000 7a2adbd0894204e8702894a40ba62e41455701f2 skillmem <skillmem@localhost> 1798280387 +0000\tskillmem sync\n7a2adbd0894204e8702894a40ba62e41455701f2\
    \ 7d5579c184966e01b98103ea2a231d71e327245e skillmem <skillmem@localhost> 1798280388 +0000\tskillmem sync\n"
  .local/state/skillmem/git/@SHOP_KEY@/logs/refs/heads/main: "0000000000000000000000000000000000000000 7a2adbd0894204e8702894a40ba62e41455701f2 skillmem <skillmem@localhost> 1798280387 +0000\tskillmem sync\n\
    7a2adbd0894204e8702894a40ba62e41455701f2 7d5579c184966e01b98103ea2a231d71e327245e skillmem <skillmem@localhost> 1798280388 +0000\tskillmem sync\n"
  .local/state/skillmem/git/@SHOP_KEY@/logs/refs/remotes/origin/main: "0000000000000000000000000000000000000000 7a2adbd0894204e8702894a40ba62e41455701f2 skillmem <skillmem@localhost> 1798280387 +0000\t\
    fetch --quiet --prune --no-tags --no-recurse-submodules --no-write-fetch-head -- origin +refs/heads/*:refs/remotes/origin/*: storing head\n7a2adbd0894204e8702894a40ba62e41455701f2 7d5579c184966e01b98103ea2a231d71e327245e\
    \ skillmem <skillmem@localhost> 1798280388 +0000\tupdate by push\n"
  .local/state/skillmem/git/@SHOP_KEY@/objects/01/800a0ec78cb9b3a32eeed4853b0882e540103b: !!binary |
    eAErKUpNVTAyNWUwNDAwMzFR8PRzcY3Qy01hyGwsF/Th/Wj176RU+lS2WFWPWUt8oGp8XB2D/Fxd
    QKr+2+drsV/uY7bqnOdXn9r12PHw2jgTAyBQSM5JLE1J1U3OT0llkDkm6ZEm0Pfd60bInpy5pf+3
    MxT9h5qVklgJMmd2bIldagXDrB1hK9d2V+S6luxXKYKqSM/PSwUpEVSYsqN+Lvv0G6zhTg/EhKzC
    zwcLQ5WU5hWn5pWAFPX4ZV/R/KDm8e6d5oKzQutzqhMiLaGKnvZPfLqjGaSosrG4r2uLgqpXY+zh
    /kVzBOTNf/oBAMIyYUc=
  .local/state/skillmem/git/@SHOP_KEY@/objects/11/2094b87f9d0797d8055742e016123a57cf5313: !!binary |
    eAFLyslPUjBnUFZwz89L5QIAHnEDzQ==
  .local/state/skillmem/git/@SHOP_KEY@/objects/1b/e99578c20080617904f3814c0c80d297fa8876: !!binary |
    eAFLyslPUjA0ZFBWCClNLU5JrCzmAgA4IAXB
  .local/state/skillmem/git/@SHOP_KEY@/objects/1c/c6194866108ef74ad854bc6c9d75ffb70072ff: !!binary |
    eAErKUpNVTA2YTAxAAKF+PSc/KTEHIZD+zd+Edku1Rbm82jjxyva+edu3k8AAD1tEic=
  .local/state/skillmem/git/@SHOP_KEY@/objects/32/6833c643200958bd240cdfc33b3b879c3cb149: !!binary |
    eAErKUpNVTA3ZTA0MDAzMVFISc1JLUlN0ctNYTh5QnJa4eTAQ/8Eg9s6L5bd+uArEQ5VlZqSCVW0
    eBe/Y/thsxcftj9T5z9/+olk9w8RAPtpIbo=
  .local/state/skillmem/git/@SHOP_KEY@/objects/69/8177114c0df13afec91a6795065d25489aa44c: !!binary |
    eAFLyslPUjA0MGRQVvBNzc0vquTi0lWI9kktLs7PK47V8HF1DPJzddHLTdEEiTvnJJampCo45wOJ
    XLByK4XEnByFgqL8rNTkEqCGZLAK3WSgCv34dKDhiTn6nn4urhFgIwBnRyNd
  .local/state/skillmem/git/@SHOP_KEY@/objects/79/81738e8ab420254a815dc38fa29c101f37f94e: !!binary |
    eAFLyslPUjA2ZFBWeNo/8emOZl4uXq4nOxrA1K4eCK+TlwsAFEQNmA==
  .local/state/skillmem/git/@SHOP_KEY@/objects/7a/2adbd0894204e8702894a40ba62e41455701f2: !!binary |
    eAGVkT1Ow0AQhan3FNMj4/UfWSOEsLALpCgFERId2t0ZJRb7I9nrwjUHQNyGC+UeBJJgaCwx1Xwz
    b94rRntr2wB5kZyFjgh4IjiXnPRCaFWqTGYpEWEuikxxIVIqcp7wTDE5hK3voH9pjbFk4frU3Rqv
    pdn6PtxAsihFKngmLuGc74vp77hA/z5kFSLcr+rm6cIiSIdQgvUdMRaB/LU64rKpHlZNvdceB9rI
    ASnSHil+3hivpInvltVj3cxrTpEzNt1gqI+RDAXCebeDlLD9o0Q5Tmcb72iiwfXkwsS7t/fdx+sX
    s/XoNGGkxqufJ7BP3eeUNw==
  .local/state/skillmem/git/@SHOP_KEY@/objects/7d/5579c184966e01b98103ea2a231d71e327245e: !!binary |
    eAGVkM1OwzAQhDn7KXyHIsc/WQehqkj0hjiAeIC1d9NGxEmVuoe8PVYKrYS4sKeZ0eyn1cYxpS5L
    A81NnpglMJjgEWx0XAGE4JrWWOuxbg1FU1l0oYFaiwNOPGQJqJECKd9YrSx7ULpItCpgrdlW1jlQ
    VasFnvJ+nOTxs+v7xEk+/qhNP0bs9+Mxr2UFjddeGe/lrSoj4nJe5n8vio8DYWb5sn16e90+3ye6
    k0h08RPnbmJa8tO5SjgvlrjnsrkbBy5eiJX8LlxZJfsbdi2facX/xr3PQ2Rahfnh8gzxBQQyeHM=
  .local/state/skillmem/git/@SHOP_KEY@/objects/7e/73b8a74c5e177bb59f3448a6f3dc314a5b9762: !!binary |
    eAErKUpNVTAyM2MwNDAwMzFR8PRzcY3Qy01hyGwsF/Th/Wj176RU+lS2WFWPWUt8oGp8XB2D/Fxd
    QKqWXNLK+Wh047xrrFxe3pSzQu4veI6iqSpKLcksSk0BqW562bwxeu1Pl2J7La0rM9krm68saTcx
    AAKF5JzE0pRU3eT8lFQGmWOSHmkCfd+9boTsyZlb+n87Q9F/qJkpiZUgc6RfTq04xNCQWMnyudGH
    p+HS9F8dZVAVpXnFqXklIEU9ftlXND+oebx7p7ngrND6nOqESEuooqf9E5/uaAYpqmws7uvaoqDq
    1Rh7uH/RHAF5859+AFoaaQU=
  .local/state/skillmem/git/@SHOP_KEY@/objects/82/e983b15badf944733f2a2ad499077983d4a487: !!binary |
    eAE9UMtOwzAQ5OyvGJQrjpIUVW1EkVDhwA2VH6iTbJpVnbVkO00/H9MUrjOz89jGugbVdvOQ4UCR
    PXWwFIKToNTLo9YIZ7Z2pBHGtwNf6Am986OJKHO8nUhiSAxBXMQp0YI4cEDPlnJo/apUluGLBX7q
    e6U03k2kGlVRrXWx0uVzgvZOIl1jjf0nGu/OBCcwEJrTVfJZJK2dAjup/90wcxyw2yG5H6O75ix8
    /BV/XLgjaVPMYRJs7vf9H2jdnETf0cQp1PD31SnyVqqsdLVepi+P0NylvpvtqijMbdEPLbBc9w==
  .local/state/skillmem/git/@SHOP_KEY@/objects/8c/4e6bd429f02648eeee29a0cd12af6c7b605939: !!binary |
    eAFLyslPUrBkUFYIzStOzSvhAgAotATD
  .local/state/skillmem/git/@SHOP_KEY@/objects/95/5272499323dd2ea605df16e0cfe7273cb71f77: !!binary |
    eAFLyslPUjA0Y3DMKy5PLVJIKspMTcup1OMCAGH2B9w=
  .local/state/skillmem/git/@SHOP_KEY@/objects/9b/5d743e6578009ab856a9ad8b786d4574bf2472: !!binary |
    eAFLyslPUjA0YFBW8M3PS0msLOYCADGjBUk=
  .local/state/skillmem/git/@SHOP_KEY@/objects/a3/ba0f4187c336e8f0b7e6270fcfcbe4198bf814: !!binary |
    eAFLyslPUjA0YAgtTlUoSUwq1uMCADSWBVA=
  .local/state/skillmem/git/@SHOP_KEY@/objects/a4/d22a6cf132d8cf455d1e6e6e94cd1247e80cc5: !!binary |
    eAFLyslPUjAysmBQVvBJLS7Ozyvm4lJWVni+Z/LTtTNe7G9/Nmf+i2WNT7sWvJzV/2zOrmdd0552
    reDi0lVwSSxJtVIwMjAy0zUw1jU0AQo55+eVpFaUWCk8m7rledPOZ9O3QYx5OqEHyIYY9n5Pz7Op
    G571rnu6a/KLRaufdU5+tnvh44YmiPbknNLizPw8K4Xnu2cqBKWmZBYrPJ/VohAS4qMAdMKTHV0K
    hgaqICFk10B0u5ZlpqTmJQPdFFSaB1SmBzExDSaak1/OBQCqWHDp
  .local/state/skillmem/git/@SHOP_KEY@/objects/c2/bfb1f414b71a86564ce2b1f1d42b6fced9df60: !!binary |
    eAErKUpNVTA0MGUwNDAwMzFRcPZxDHVx1ctNYZgaVOQ5Wfmu3jLW+2IPzj9Xt9kuXw5V5Onn4hoB
    UvNhy+OdCsxTf73QLrq2x6FDWu/ujqUmBkCgUFSak1rMYJRhfMxZgTNirwrP/cPW1u1zbDZ6AgDM
    eim6
  .local/state/skillmem/git/@SHOP_KEY@/objects/c9/c81996719351c2fe11538689d176daf04d1857: !!binary |
    eAFLyslPUrBkCC1OVSjLzNXjAgArOgTK
  .local/state/skillmem/git/@SHOP_KEY@/objects/f0/b4e3b9200395fae82b72d6bc40881b2eddb8a5: !!binary |
    eAFLyslPUjA0MWZQVnDOSSxNSVVwzgcSuam5+UWVVgqJOTkKBUX5WanJJcVcXLoK0QnOPo6hLq56
    uSkJsRpwtiZYqqg0J7VYPyU1J7UkNQWiAl0IWWFqSiaaOriIJhcAijwyGA==
  .local/state/skillmem/git/@SHOP_KEY@/objects/ff/3f6f2a07d38e033a899e4e7f658ae341c3ad5e: !!binary |
    eAFLyslPUjA2t2BQVvBJLS7Ozyvm4lJWVgjIzFMoKk1L4+LSVXBJLEm1UjAyMDLTNTDWNTQBCjnn
    55WkVpRYKTh7KiQV5WenKuTnKSQq5KWWA3XlpOpBlCTnlBZn5udZwU1TKM8syVCwtVUAmp5Qkl+h
    l5mXmQBS7FqWmZKalwy0Jqg0T8ECqj8NJpiTXw521fM9k5+unfFif/uzOfNfLGt82rXg5az+Z3N2
    Peua9rRrBSG3Ppu65XnTzmfTt0GMeTqhB8iGGPZ+T8+zqRue9a57umvyi0Wrn3VOfrZ74eOGJjR/
    PN89UyEoNSWzWOH5rBaFkBAfBaATnuzoUjA0UAUJIbsGohvVY4YG2HwGAHABnlc=
  .local/state/skillmem/git/@SHOP_KEY@/refs/heads/main: |
    7d5579c184966e01b98103ea2a231d71e327245e
  .local/state/skillmem/git/@SHOP_KEY@/refs/remotes/origin/main: |
    7d5579c184966e01b98103ea2a231d71e327245e
  .local/state/skillmem/git/@SHOP_KEY@/skillmem-held.json: '{"version": 1, "files": {}}'
  remote.git/HEAD: |
    ref: refs/heads/main
  remote.git/config: "[core]\n\trepositoryformatversion = 0\n\tfilemode = true\n\tbare = true\n"
  remote.git/objects/01/800a0ec78cb9b3a32eeed4853b0882e540103b: !!binary |
    eAErKUpNVTAyNWUwNDAwMzFR8PRzcY3Qy01hyGwsF/Th/Wj176RU+lS2WFWPWUt8oGp8XB2D/Fxd
    QKr+2+drsV/uY7bqnOdXn9r12PHw2jgTAyBQSM5JLE1J1U3OT0llkDkm6ZEm0Pfd60bInpy5pf+3
    MxT9h5qVklgJMmd2bIldagXDrB1hK9d2V+S6luxXKYKqSM/PSwUpEVSYsqN+Lvv0G6zhTg/EhKzC
    zwcLQ5WU5hWn5pWAFPX4ZV/R/KDm8e6d5oKzQutzqhMiLaGKnvZPfLqjGaSosrG4r2uLgqpXY+zh
    /kVzBOTNf/oBAMIyYUc=
  remote.git/objects/11/2094b87f9d0797d8055742e016123a57cf5313: !!binary |
    eAFLyslPUjBnUFZwz89L5QIAHnEDzQ==
  remote.git/objects/1b/e99578c20080617904f3814c0c80d297fa8876: !!binary |
    eAFLyslPUjA0ZFBWCClNLU5JrCzmAgA4IAXB
  remote.git/objects/1c/c6194866108ef74ad854bc6c9d75ffb70072ff: !!binary |
    eAErKUpNVTA2YTAxAAKF+PSc/KTEHIZD+zd+Edku1Rbm82jjxyva+edu3k8AAD1tEic=
  remote.git/objects/32/6833c643200958bd240cdfc33b3b879c3cb149: !!binary |
    eAErKUpNVTA3ZTA0MDAzMVFISc1JLUlN0ctNYTh5QnJa4eTAQ/8Eg9s6L5bd+uArEQ5VlZqSCVW0
    eBe/Y/thsxcftj9T5z9/+olk9w8RAPtpIbo=
  remote.git/objects/37/2f81734a5e22572e0ae5c6787b9c346521a466: !!binary |
    eAGVj0EKwjAQRV3nFNmLkkymzVREvIN4gGlmSsXGShsXvb1F0L0fPvzNg/fTmPOtWEC/KZOqFQek
    VVAICWKQBkNHWuta39UiGBJhVXfBPHnSR7GRgaUVRw2CQ6W48g0yupZrUPRYVdH5Dgy/Sj9Odr7f
    hiFrtsfvOg9j4qEf53KyPjYE5AKR3bo1Jn30iv4NmutTuKx/eNlnMeayPJLKrl0OPwXzBhwpTNM=
  remote.git/objects/69/8177114c0df13afec91a6795065d25489aa44c: !!binary |
    eAFLyslPUjA0MGRQVvBNzc0vquTi0lWI9kktLs7PK47V8HF1DPJzddHLTdEEiTvnJJampCo45wOJ
    XLByK4XEnByFgqL8rNTkEqCGZLAK3WSgCv34dKDhiTn6nn4urhFgIwBnRyNd
  remote.git/objects/79/433d7bc2cb56490fbd4d01924bc47b94dc88e0: !!binary |
    eAGVkM1OAzEMhDnnKXKHos2vkwohkOgNOMATOIm3XXV/qjQ97NsTLbRIwAWf/I1mRrLjNAxd4Vrp
    q5KJOBCo4BB0NCQAQjC+VVo7tK1KUQmNJniwkh0w01i4Atk6AarqJKUBSQ2SiRYcBB+VtkYK1Nae
    /ZCMAR+F095aakTwTjSKUKJUIoEgJUFqQwxPZTdlftx3fT/QwO/O20M/Rex307HccwHeSdco5/l1
    U4fF5ZxC/w6yF8pbWvPTIWEh/rx5fHvdPN0O6YZjShfOVLpMadG/rAnnBRP1VJPbaaTKjK1+d1Xt
    77Jv82db5Z917/MYKa3CvL78hH0AddCHdA==
  remote.git/objects/79/81738e8ab420254a815dc38fa29c101f37f94e: !!binary |
    eAFLyslPUjA2ZFBWeNo/8emOZl4uXq4nOxrA1K4eCK+TlwsAFEQNmA==
  remote.git/objects/7a/2adbd0894204e8702894a40ba62e41455701f2: !!binary |
    eAGVkT1Ow0AQhan3FNMj4/UfWSOEsLALpCgFERId2t0ZJRb7I9nrwjUHQNyGC+UeBJJgaCwx1Xwz
    b94rRntr2wB5kZyFjgh4IjiXnPRCaFWqTGYpEWEuikxxIVIqcp7wTDE5hK3voH9pjbFk4frU3Rqv
    pdn6PtxAsihFKngmLuGc74vp77hA/z5kFSLcr+rm6cIiSIdQgvUdMRaB/LU64rKpHlZNvdceB9rI
    ASnSHil+3hivpInvltVj3cxrTpEzNt1gqI+RDAXCebeDlLD9o0Q5Tmcb72iiwfXkwsS7t/fdx+sX
    s/XoNGGkxqufJ7BP3eeUNw==
  remote.git/objects/7d/5579c184966e01b98103ea2a231d71e327245e: !!binary |
    eAGVkM1OwzAQhDn7KXyHIsc/WQehqkj0hjiAeIC1d9NGxEmVuoe8PVYKrYS4sKeZ0eyn1cYxpS5L
    A81NnpglMJjgEWx0XAGE4JrWWOuxbg1FU1l0oYFaiwNOPGQJqJECKd9YrSx7ULpItCpgrdlW1jlQ
    VasFnvJ+nOTxs+v7xEk+/qhNP0bs9+Mxr2UFjddeGe/lrSoj4nJe5n8vio8DYWb5sn16e90+3ye6
    k0h08RPnbmJa8tO5SjgvlrjnsrkbBy5eiJX8LlxZJfsbdi2facX/xr3PQ2Rahfnh8gzxBQQyeHM=
  remote.git/objects/7e/73b8a74c5e177bb59f3448a6f3dc314a5b9762: !!binary |
    eAErKUpNVTAyM2MwNDAwMzFR8PRzcY3Qy01hyGwsF/Th/Wj176RU+lS2WFWPWUt8oGp8XB2D/Fxd
    QKqWXNLK+Wh047xrrFxe3pSzQu4veI6iqSpKLcksSk0BqW562bwxeu1Pl2J7La0rM9krm68saTcx
    AAKF5JzE0pRU3eT8lFQGmWOSHmkCfd+9boTsyZlb+n87Q9F/qJkpiZUgc6RfTq04xNCQWMnyudGH
    p+HS9F8dZVAVpXnFqXklIEU9ftlXND+oebx7p7ngrND6nOqESEuooqf9E5/uaAYpqmws7uvaoqDq
    1Rh7uH/RHAF5859+AFoaaQU=
  remote.git/objects/82/e983b15badf944733f2a2ad499077983d4a487: !!binary |
    eAE9UMtOwzAQ5OyvGJQrjpIUVW1EkVDhwA2VH6iTbJpVnbVkO00/H9MUrjOz89jGugbVdvOQ4UCR
    PXWwFIKToNTLo9YIZ7Z2pBHGtwNf6Am986OJKHO8nUhiSAxBXMQp0YI4cEDPlnJo/apUluGLBX7q
    e6U03k2kGlVRrXWx0uVzgvZOIl1jjf0nGu/OBCcwEJrTVfJZJK2dAjup/90wcxyw2yG5H6O75ix8
    /BV/XLgjaVPMYRJs7vf9H2jdnETf0cQp1PD31SnyVqqsdLVepi+P0NylvpvtqijMbdEPLbBc9w==
  remote.git/objects/8c/4e6bd429f02648eeee29a0cd12af6c7b605939: !!binary |
    eAFLyslPUrBkUFYIzStOzSvhAgAotATD
  remote.git/objects/95/5272499323dd2ea605df16e0cfe7273cb71f77: !!binary |
    eAFLyslPUjA0Y3DMKy5PLVJIKspMTcup1OMCAGH2B9w=
  remote.git/objects/9b/5d743e6578009ab856a9ad8b786d4574bf2472: !!binary |
    eAFLyslPUjA0YFBW8M3PS0msLOYCADGjBUk=
  remote.git/objects/a3/ba0f4187c336e8f0b7e6270fcfcbe4198bf814: !!binary |
    eAFLyslPUjA0YAgtTlUoSUwq1uMCADSWBVA=
  remote.git/objects/a4/d22a6cf132d8cf455d1e6e6e94cd1247e80cc5: !!binary |
    eAFLyslPUjAysmBQVvBJLS7Ozyvm4lJWVni+Z/LTtTNe7G9/Nmf+i2WNT7sWvJzV/2zOrmdd0552
    reDi0lVwSSxJtVIwMjAy0zUw1jU0AQo55+eVpFaUWCk8m7rledPOZ9O3QYx5OqEHyIYY9n5Pz7Op
    G571rnu6a/KLRaufdU5+tnvh44YmiPbknNLizPw8K4Xnu2cqBKWmZBYrPJ/VohAS4qMAdMKTHV0K
    hgaqICFk10B0u5ZlpqTmJQPdFFSaB1SmBzExDSaak1/OBQCqWHDp
  remote.git/objects/c2/bfb1f414b71a86564ce2b1f1d42b6fced9df60: !!binary |
    eAErKUpNVTA0MGUwNDAwMzFRcPZxDHVx1ctNYZgaVOQ5Wfmu3jLW+2IPzj9Xt9kuXw5V5Onn4hoB
    UvNhy+OdCsxTf73QLrq2x6FDWu/ujqUmBkCgUFSak1rMYJRhfMxZgTNirwrP/cPW1u1zbDZ6AgDM
    eim6
  remote.git/objects/c9/c81996719351c2fe11538689d176daf04d1857: !!binary |
    eAFLyslPUrBkCC1OVSjLzNXjAgArOgTK
  remote.git/objects/d0/28e53e23c273d943f8e6e8e61f6dd43c8456f3: !!binary |
    eAErKUpNVTAyNWUwNDAwMzFR8PRzcY3Qy01hyGwsF/Th/Wj176RU+lS2WFWPWUt8oGp8XB2D/Fxd
    QKr+2+drsV/uY7bqnOdXn9r12PHw2jgTAyBQSM5JLE1J1U3OT0llkDkm6ZEm0Pfd60bInpy5pf+3
    MxT9h5qVklgJMufq5/UvMqzN0/m6152e8GaD6AyHA9+gKtLz81JBSgQVpuyon8s+/QZruNMDMSGr
    8PPBwlAlpXnFqXklIEU9ftlXND+oebx7p7ngrND6nOqESEuooqf9E5/uaAYpqmws7uvaoqDq1Rh7
    uH/RHAF5859+AO5dY8U=
  remote.git/objects/d5/f3afe8683b37670e8baecb90ecb0159840c0f6: !!binary |
    eAFLyslPUjA0YlBWCMkoLSpOSaws5gIAPuoGNw==
  remote.git/objects/f0/b4e3b9200395fae82b72d6bc40881b2eddb8a5: !!binary |
    eAFLyslPUjA0MWZQVnDOSSxNSVVwzgcSuam5+UWVVgqJOTkKBUX5WanJJcVcXLoK0QnOPo6hLq56
    uSkJsRpwtiZYqqg0J7VYPyU1J7UkNQWiAl0IWWFqSiaaOriIJhcAijwyGA==
  remote.git/objects/ff/3f6f2a07d38e033a899e4e7f658ae341c3ad5e: !!binary |
    eAFLyslPUjA2t2BQVvBJLS7Ozyvm4lJWVgjIzFMoKk1L4+LSVXBJLEm1UjAyMDLTNTDWNTQBCjnn
    55WkVpRYKTh7KiQV5WenKuTnKSQq5KWWA3XlpOpBlCTnlBZn5udZwU1TKM8syVCwtVUAmp5Qkl+h
    l5mXmQBS7FqWmZKalwy0Jqg0T8ECqj8NJpiTXw521fM9k5+unfFif/uzOfNfLGt82rXg5az+Z3N2
    Peua9rRrBSG3Ppu65XnTzmfTt0GMeTqhB8iGGPZ+T8+zqRue9a57umvyi0Wrn3VOfrZ74eOGJjR/
    PN89UyEoNSWzWOH5rBaFkBAfBaATnuzoUjA0UAUJIbsGohvVY4YG2HwGAHABnlc=
  remote.git/refs/heads/main: |
    79433d7bc2cb56490fbd4d01924bc47b94dc88e0
  shop/.git/HEAD: |
    ref: refs/heads/main
  shop/.git/config: "[core]\n\trepositoryformatversion = 0\n\tfilemode = true\n\tbare = false\n\tlogallrefupdates = true\n"
  shop/.skillmem.yml: |
    dir: memory
  shop/memory/.skillmem/.gitignore: |
    *
  shop/memory/.skillmem/history.jsonl: |2-

    {"format":1,"id":"cbfdc2f516","time":"2026-12-26T10:19:47.575741+00:00","reason":"sync","summary":"sync 10 files","steps":[["INDEX.md",null,"438cddf3a14136e851036c1a9e69ae0d949c6a1787987eb11a2491a57209fad0",null,null],["LEARNED.md",null,"6756f54007a4df5e6c38a5e5325e559781858f8876204f522bf916ebfdc5a227",null,null],["claude-code/_global/CLAUDE.md",null,"52bd17ef067fd3034042529f735207b3473b31f39a39e40c941526645d353108",null,null],["claude-code/_global/INDEX.md",null,"cc5af91445ce145cdfb4d3e5d3ff4b3966d0013fccc596bfe11f65b20cacf6d4",null,null],["claude-code/_global/rules/deleted.md",null,"db7f5f0a9b4b44c343937fd798f80d2d8d4a7a26717afa5f9f37b26a670b7ea6",null,null],["claude-code/_global/rules/edited.md",null,"2d812d6fdf8ecb4d6d131cf2d3f289294aa941e08ff5776bfab097cae4a099ac",null,null],["day.md",null,"f1b2c114f7c34381dbed458c79c66be94360c25f354d66e1b6431bf776bf9fb0",null,null],["gone.md",null,"179bbd94af11271d3a62e9aae6dd5527305d5950292f8639d66b30958cb8c48b",null,null],["unsent.md",null,"2c1d6b1902e28c0259d8141c36398f5254b3e295dec40cf36dd69b0f565ecd0e",null,null],["\u53d1\u5e03.md",null,"8d795d31538e6d579ac97e7866d1b7bb69704832f29f568d729994594713687a",null,null]],"rename":null,"created":["claude-code","claude-code/_global","claude-code/_global/rules"],"vacated":[],"undoes":null,"undoable":true}
    {"format":1,"id":"daff77d353","time":"2026-12-26T10:19:47.894632+00:00","reason":"lesson","summary":"lesson retire 289300a in LEARNED.md","steps":[["LEARNED.md","6756f54007a4df5e6c38a5e5325e559781858f8876204f522bf916ebfdc5a227","20a04b8db4fa776a4fe6d11ce0304f9356b21941e774473f544e34602de2f8b2",420,null],["LEARNED.retired.md",null,"fa3b6768ab0bac8b3fcf9506faa05194c107eb8563bed3ae1e47fc28a5a63220",null,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true}
  shop/memory/.skillmem/joined: |
    1
  shop/memory/.skillmem/lock: ''
  shop/memory/.skillmem/objects/179bbd94af11271d3a62e9aae6dd5527305d5950292f8639d66b30958cb8c48b: |
    # Gone
  shop/memory/.skillmem/objects/20a04b8db4fa776a4fe6d11ce0304f9356b21941e774473f544e34602de2f8b2: |
    # Lessons

    ## 缓存过期要加随机抖动

    - Date: 2026-03-14
    - Context: 整点时缓存同时过期，数据库被打满。
    - Conclusion: 给 Redis 的 TTL 加上 10% 的随机抖动。
    - Evidence: Run 10.
    - Confidence: low
  shop/memory/.skillmem/objects/2c1d6b1902e28c0259d8141c36398f5254b3e295dec40cf36dd69b0f565ecd0e: |
    # Unsent
  shop/memory/.skillmem/objects/2d812d6fdf8ecb4d6d131cf2d3f289294aa941e08ff5776bfab097cae4a099ac: |
    Use tabs.
  shop/memory/.skillmem/objects/438cddf3a14136e851036c1a9e69ae0d949c6a1787987eb11a2491a57209fad0: |
    # Memory

    - [Lessons](LEARNED.md)
    - [Claude Code memory: all projects](claude-code/_global/INDEX.md)
  shop/memory/.skillmem/objects/52bd17ef067fd3034042529f735207b3473b31f39a39e40c941526645d353108: |
    Answer briefly.
  shop/memory/.skillmem/objects/6756f54007a4df5e6c38a5e5325e559781858f8876204f522bf916ebfdc5a227: |
    # Lessons

    ## Pin ruff

    - Date: 2026-03-14
    - Context: CI broke on a new rule.
    - Conclusion: Pin ruff with == in `tox.ini`.
    - Evidence: Run 8.
    - Confidence: low

    ## 缓存过期要加随机抖动

    - Date: 2026-03-14
    - Context: 整点时缓存同时过期，数据库被打满。
    - Conclusion: 给 Redis 的 TTL 加上 10% 的随机抖动。
    - Evidence: Run 10.
    - Confidence: low
  shop/memory/.skillmem/objects/8d795d31538e6d579ac97e7866d1b7bb69704832f29f568d729994594713687a: "# 发布\r\n\r\n一\r\n\r\n二\r\n\r\n三\r\n"
  shop/memory/.skillmem/objects/cc5af91445ce145cdfb4d3e5d3ff4b3966d0013fccc596bfe11f65b20cacf6d4: |
    # Claude Code memory: all projects

    - [`CLAUDE.md`](CLAUDE.md)
    - [`rules/deleted.md`](rules/deleted.md)
    - [`rules/edited.md`](rules/edited.md)
  shop/memory/.skillmem/objects/db7f5f0a9b4b44c343937fd798f80d2d8d4a7a26717afa5f9f37b26a670b7ea6: |
    Use vim.
  shop/memory/.skillmem/objects/f1b2c114f7c34381dbed458c79c66be94360c25f354d66e1b6431bf776bf9fb0: |
    # Mondays
  shop/memory/.skillmem/objects/fa3b6768ab0bac8b3fcf9506faa05194c107eb8563bed3ae1e47fc28a5a63220: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## Pin ruff

    - Date: 2026-03-14
    - Context: CI broke on a new rule.
    - Conclusion: Pin ruff with == in `tox.ini`.
    - Evidence: Run 8.
    - Confidence: low
    - Status: retired on 2026-12-26
    <!-- lesson-id: 289300a -->
  shop/memory/.skillmem/sync.lock: ''
  shop/memory/INDEX.md: |
    # Memory

    - [Lessons](LEARNED.md)
    - [Claude Code memory: all projects](claude-code/_global/INDEX.md)
  shop/memory/LEARNED.md: |
    # Lessons

    ## 缓存过期要加随机抖动

    - Date: 2026-03-14
    - Context: 整点时缓存同时过期，数据库被打满。
    - Conclusion: 给 Redis 的 TTL 加上 10% 的随机抖动。
    - Evidence: Run 10.
    - Confidence: low
  shop/memory/LEARNED.retired.md: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## Pin ruff

    - Date: 2026-03-14
    - Context: CI broke on a new rule.
    - Conclusion: Pin ruff with == in `tox.ini`.
    - Evidence: Run 8.
    - Confidence: low
    - Status: retired on 2026-12-26
    <!-- lesson-id: 289300a -->
  shop/memory/claude-code/_global/CLAUDE.md: |
    Answer briefly.
  shop/memory/claude-code/_global/INDEX.md: |
    # Claude Code memory: all projects

    - [`CLAUDE.md`](CLAUDE.md)
    - [`rules/deleted.md`](rules/deleted.md)
    - [`rules/edited.md`](rules/edited.md)
  shop/memory/claude-code/_global/rules/deleted.md: |
    Use vim.
  shop/memory/claude-code/_global/rules/edited.md: |
    Use tabs.
  shop/memory/day.md: |
    # Tuesdays
  shop/memory/发布.md: "# 发布\r\n\r\n一\r\n\r\n二\r\n\r\n叁\r\n"
  .config/skillmem/memory/.git/objects/info: null
  .config/skillmem/memory/.git/objects/pack: null
  .config/skillmem/memory/.git/refs/tags: null
  .config/skillmem/memory/.skillmem/work: null
  .local/state/skillmem/git/@SHOP_KEY@/objects/info: null
  .local/state/skillmem/git/@SHOP_KEY@/objects/pack: null
  .local/state/skillmem/git/@SHOP_KEY@/refs/tags: null
  remote.git/objects/info: null
  remote.git/objects/pack: null
  remote.git/refs/tags: null
  shop/.git/objects/info: null
  shop/.git/objects/pack: null
  shop/.git/refs/heads: null
  shop/.git/refs/tags: null
  shop/memory/.skillmem/work: null
