# Written by the release ec2a02e, through the scenario `held`. Do not edit.
remote:
  INDEX.md: |
    # Memory
  day.md: |
    # Tuesdays
  笔记0.md: |
    # 0
  笔记1.md: |
    # 1
  笔记2.md: |
    # 2
  笔记3.md: |
    # 3
  笔记4.md: |
    # 4
  笔记5.md: |
    # 5
files:
  .config/skillmem/memory/.git/HEAD: |
    ref: refs/heads/main
  .config/skillmem/memory/.git/config: "[core]\n\trepositoryformatversion = 0\n\tfileMode = false\n\tbare = false\n[skillmem]\n\tformat = 1\n\turl = @HOME@/remote.git\n[remote \"origin\"]\n\tfetch = +refs/heads/*:refs/remotes/origin/*\n\
    \turl = @HOME@/remote.git\n[branch \"main\"]\n\tremote = origin\n\tmerge = refs/heads/main\n"
  .config/skillmem/memory/.git/index: !!binary |
    RElSQwAAAAIAAAAIazXIVzm4SHZrNchXObhIdgAA/gAAIMzeAACBpAAAAAAAAAAAAAAACZ8fqS4A
    4S98P+LIxa0n9Mc2IXC5AAhJTkRFWC5tZAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACBpAAA
    AAAAAAAAAAAAABvplXjCAIBheQTzgUwMgNKX+oh2AAZkYXkubWQAAAAAazXIVzm5v7BrNchXObm/
    sAAA/gAAIMzgAACBpAAAAAAAAAAAAAAABB8+kzkINwAA81ky5l4NLgPm163iAArnrJTorrAwLm1k
    AAAAAAAAAABrNchXObp9Qms1yFc5un1CAAD+AAAgzOEAAIGkAAAAAAAAAAAAAAAE1lQgLGQlwcKH
    P7amBeGXgMJg424ACueslOiusDEubWQAAAAAAAAAAGs1yFc5uxCkazXIVzm7EKQAAP4AACDM4gAA
    gaQAAAAAAAAAAAAAAASx6rJDyAH3yQo9T4P/GItrDYW6tAAK56yU6K6wMi5tZAAAAAAAAAAAazXI
    Vzm7ueprNchXObu56gAA/gAAIMzjAACBpAAAAAAAAAAAAAAABMlomdGheFUA6okiIZuJuEv3J1K/
    AArnrJTorrAzLm1kAAAAAAAAAABrNchXObxXNms1yFc5vFc2AAD+AAAgzOQAAIGkAAAAAAAAAAAA
    AAAEKcxcO+h3de3+YY1wXXbUkP8OV/0ACueslOiusDQubWQAAAAAAAAAAGs1yFc5vOwbazXIVzm8
    7BsAAP4AACDM5QAAgaQAAAAAAAAAAAAAAATWdswP3u6bCSJUkcpaIqOsskqz3AAK56yU6K6wNS5t
    ZAAAAAAAAAAAVFJFRQAAABkAOCAwCik6QuYVaFqvRnRoIhDgczpbZ5NlowN7k6mYjwRPvaEQkXJF
    4uU8Jlo=
  .config/skillmem/memory/.git/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  .config/skillmem/memory/.git/logs/HEAD: "0000000000000000000000000000000000000000 6d26a3aaad961c189d6fabaa9943bc32691b98b2 skillmem <skillmem@localhost> 1798686808 +0000\tskillmem sync\n6d26a3aaad961c189d6fabaa9943bc32691b98b2\
    \ 2a36fa7eeabdce719b6c9fc6fcbe770f5eb257bf skillmem <skillmem@localhost> 1798686810 +0000\tskillmem sync\n"
  .config/skillmem/memory/.git/logs/refs/heads/main: "0000000000000000000000000000000000000000 6d26a3aaad961c189d6fabaa9943bc32691b98b2 skillmem <skillmem@localhost> 1798686808 +0000\tskillmem sync\n6d26a3aaad961c189d6fabaa9943bc32691b98b2\
    \ 2a36fa7eeabdce719b6c9fc6fcbe770f5eb257bf skillmem <skillmem@localhost> 1798686810 +0000\tskillmem sync\n"
  .config/skillmem/memory/.git/logs/refs/remotes/origin/main: "0000000000000000000000000000000000000000 6d26a3aaad961c189d6fabaa9943bc32691b98b2 skillmem <skillmem@localhost> 1798686808 +0000\tupdate by\
    \ push\n6d26a3aaad961c189d6fabaa9943bc32691b98b2 2a36fa7eeabdce719b6c9fc6fcbe770f5eb257bf skillmem <skillmem@localhost> 1798686810 +0000\tfetch --quiet --prune --no-tags --no-recurse-submodules --no-write-fetch-head\
    \ -- origin +refs/heads/*:refs/remotes/origin/*: fast-forward\n"
  .config/skillmem/memory/.git/objects/1b/e99578c20080617904f3814c0c80d297fa8876: !!binary |
    eAFLyslPUjA0ZFBWCClNLU5JrCzmAgA4IAXB
  .config/skillmem/memory/.git/objects/1f/3e933908370000f35932e65e0d2e03e6d7ade2: !!binary |
    eAFLyslPUjBhUFYw4AIAEt4CcQ==
  .config/skillmem/memory/.git/objects/22/d80f78df4dbe58f6299e7e788b705600baa372: !!binary |
    eAErKUpNVTA0NmMwNDAwMzFRMExKtbQ0NbdINjIwsDAwMzS3NDBJM7YwNEk2SLYwSDGyNE9LtLAw
    N2OQfjm14hBDQ2Ily+dGH56GS9N/dZRBzbBMMk0xNzFONQOaY2BgmZhkYWqWaJmYYpFkbmGWYmJq
    bpKUZmRibsQwO7bELrWCYdaOsJVruytyXUv2qxQBAKjDLEs=
  .config/skillmem/memory/.git/objects/29/3a42e615685aaf4674682210e0733a5b679365: !!binary |
    eAErKUpNVTCytGAwNDAwMzFR8PRzcY3Qy01hmC+/Uo/hoX6N/aMTR9eqfzlupliwE6omJbESpEL6
    5dSKQwwNiZUsnxt9eBouTf/VUQZV8XzNlBfrNhiAVMnbTbbkMGdg+Bxp9CyOV4/52fW1j1BUGYJU
    XQtR0ElRPXio3X7bMtaH0xsOJTzOQ1FlBFK18dUm5xOM309y2fo3/5fozuZt3bUFRZUxSNXJjJkX
    F1aEMrzqVFKc3bnD+7t60H4UVSYgVZpnYqxflJe+/ZfYWxBbdmXCf77wvyiqTMHuKjvDf+/dbE6l
    kImnopQWr9nktfkOAM27gy4=
  .config/skillmem/memory/.git/objects/29/cc5c3be87775edfe618d705d76d490ff0e57fd: !!binary |
    eAFLyslPUjBhUFYw4QIAEuYCdQ==
  .config/skillmem/memory/.git/objects/2a/36fa7eeabdce719b6c9fc6fcbe770f5eb257bf: !!binary |
    eAGVjkFqAzEMRbv2KbQvKbZka6xQSu9QegDZVsjQcSZM3MXcviHQ7vv/5vPgw6tr7/MATPI0NjNA
    IY1oHBLnpHqKPEXOiMGbn4g0FZ6EOLmrbnYZwA1ZSVWbcKghS+OTFlWRSKUSsoQiuaDT73FeN7h9
    zcvSrcPr73pf1qrLeb2NNwiTZL43eHj297j60Bv276P7vDYdBk33l96c+9gv9TC3IxBnJfTxQawd
    yn78k3I/ZZhRnw==
  .config/skillmem/memory/.git/objects/69/f8c6bbaa826793f93e2c214be919676f4de7ec: !!binary |
    eAErKUpNVTCytGAwNDAwMzFR8PRzcY3Qy01hmC+/Uo/hoX6N/aMTR9eqfzlupliwE6omJbESpGJ2
    bIldagXDrB1hK9d2V+S6luxXKYKqeL5myot1GwxAquTtJltymDMwfI40ehbHq8f87PraRyiqDEGq
    roUo6KSoHjzUbr9tGevD6Q2HEh7noagyAqna+GqT8wnG7ye5bP2b/0t0Z/O27tqCosoYpOpkxsyL
    CytCGV51KinO7tzh/V09aD+KKhOQKs0zMdYvykvf/kvsLYgtuzLhP1/4XxRVpmB3lZ3hv/duNqdS
    yMRTUUqL12zy2nwHAAYOglM=
  .config/skillmem/memory/.git/objects/6d/26a3aaad961c189d6fabaa9943bc32691b98b2: !!binary |
    eAGV0L1qwzAQAODOeorbi4Mty/oJpTSQDl26dOkq6c7ExIrAUQa/Rx6jhLxV+xh1TRKCtuoW3Xd3
    HJyPIXQJ6oY/pIEIpGm1l85Zq7lUpm5NTdzzSjgylZFKtgJJkWf2kDZxgP226/tAAZ6uv5c+ettv
    4j49Q6WMllOUGh7L6TE/r0v070G2QoS39/Xr5yIg2B2CghAHYqwAe1e6pGjHqe+SfH8df07nMocq
    B55DnYPIofkD9jHufNHhEoTwqLVwsxAWblzeLsR+AaJ6e3g=
  .config/skillmem/memory/.git/objects/9b/5d743e6578009ab856a9ad8b786d4574bf2472: !!binary |
    eAFLyslPUjA0YFBW8M3PS0msLOYCADGjBUk=
  .config/skillmem/memory/.git/objects/9f/1fa92e00e12f7c3fe2c8c5ad27f4c7362170b9: !!binary |
    eAFLyslPUrBkUFbwTc3NL6rkAgAoZgS/
  .config/skillmem/memory/.git/objects/b1/eab243c801f7c90a3d4f83ff188b6b0d85bab4: !!binary |
    eAFLyslPUjBhUFYw4gIAEuICcw==
  .config/skillmem/memory/.git/objects/c9/6899d1a1785500ea8922219b89b84bf72752bf: !!binary |
    eAFLyslPUjBhUFYw5gIAEuQCdA==
  .config/skillmem/memory/.git/objects/d6/54202c6425c1c2873fb6a605e19780c260e36e: !!binary |
    eAFLyslPUjBhUFYw5AIAEuACcg==
  .config/skillmem/memory/.git/objects/d6/76cc0fdeee9b09225491ca5a22a3acb24ab3dc: !!binary |
    eAFLyslPUjBhUFYw5QIAEugCdg==
  .config/skillmem/memory/.git/refs/heads/main: |
    2a36fa7eeabdce719b6c9fc6fcbe770f5eb257bf
  .config/skillmem/memory/.git/refs/remotes/origin/main: |
    2a36fa7eeabdce719b6c9fc6fcbe770f5eb257bf
  .config/skillmem/memory/.git/refs/skillmem/held: |
    22d80f78df4dbe58f6299e7e788b705600baa372
  .config/skillmem/memory/.git/skillmem-held.json: '{"version": 2, "files": {"day.md": ["9b5d743e6578009ab856a9ad8b786d4574bf2472", ["100644", "1be99578c20080617904f3814c0c80d297fa8876"], "", "undone",
    "1be99578c20080617904f3814c0c80d297fa8876"]}}'
  .config/skillmem/memory/.git/skillmem-matched.json: '{"version": 1, "commit": "2a36fa7eeabdce719b6c9fc6fcbe770f5eb257bf", "time": 1798686811681389259, "held": {"day.md": ["9b5d743e6578009ab856a9ad8b786d4574bf2472",
    ["100644", "1be99578c20080617904f3814c0c80d297fa8876"], "", "undone", "1be99578c20080617904f3814c0c80d297fa8876"]}, "host": null}'
  .config/skillmem/memory/.skillmem/.gitignore: |
    *
  .config/skillmem/memory/.skillmem/history.jsonl: |2-

    {"format":1,"id":"064d872d34","time":"2026-12-31T03:13:30.930700+00:00","reason":"sync","summary":"sync day.md from another machine","steps":[["day.md","f1b2c114f7c34381dbed458c79c66be94360c25f354d66e1b6431bf776bf9fb0","397ba408420af1ba2afd986b93477de83a258c8ecc63a31c7b083b10d3b43dd5",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"5c4f3c9712","time":"2026-12-31T03:13:31.280010+00:00","reason":"undo","summary":"undo sync day.md from another machine (064d872d34, 2026-12-31 03:13:30)","steps":[["day.md","397ba408420af1ba2afd986b93477de83a258c8ecc63a31c7b083b10d3b43dd5","f1b2c114f7c34381dbed458c79c66be94360c25f354d66e1b6431bf776bf9fb0",420,null]],"rename":null,"created":[],"vacated":[],"undoes":"064d872d34","undoable":true,"tool":null}
  .config/skillmem/memory/.skillmem/lock: ''
  .config/skillmem/memory/.skillmem/matched.json: '{"version": 1, "commit": "2a36fa7eeabdce719b6c9fc6fcbe770f5eb257bf", "time": 1798686811681389259, "held": {"day.md": ["9b5d743e6578009ab856a9ad8b786d4574bf2472",
    ["100644", "1be99578c20080617904f3814c0c80d297fa8876"], "", "undone", "1be99578c20080617904f3814c0c80d297fa8876"]}, "host": null}'
  .config/skillmem/memory/.skillmem/objects/397ba408420af1ba2afd986b93477de83a258c8ecc63a31c7b083b10d3b43dd5: |
    # Tuesdays
  .config/skillmem/memory/.skillmem/objects/f1b2c114f7c34381dbed458c79c66be94360c25f354d66e1b6431bf776bf9fb0: |
    # Mondays
  .config/skillmem/memory/.skillmem/sync.lock: ''
  .config/skillmem/memory/INDEX.md: |
    # Memory
  .config/skillmem/memory/day.md: |
    # Mondays
  .config/skillmem/memory/笔记0.md: |
    # 0
  .config/skillmem/memory/笔记1.md: |
    # 1
  .config/skillmem/memory/笔记2.md: |
    # 2
  .config/skillmem/memory/笔记3.md: |
    # 3
  .config/skillmem/memory/笔记4.md: |
    # 4
  .config/skillmem/memory/笔记5.md: |
    # 5
  .local/state/skillmem/git/@SHOP_KEY@/HEAD: |
    ref: refs/heads/main
  .local/state/skillmem/git/@SHOP_KEY@/config: "[core]\n\trepositoryformatversion = 0\n\tfileMode = false\n\tbare = false\n\tworktree = @HOME@/shop/memory\n[skillmem]\n\tformat = 1\n\turl = @HOME@/remote.git\n\
    [remote \"origin\"]\n\tfetch = +refs/heads/*:refs/remotes/origin/*\n\turl = @HOME@/remote.git\n[branch \"main\"]\n\tremote = origin\n\tmerge = refs/heads/main\n"
  .local/state/skillmem/git/@SHOP_KEY@/index: !!binary |
    RElSQwAAAAIAAAAIazXIWSFAG6JrNchZIEv3owAA/gAAI6IwAACBpAAAAAAAAAAAAAAACZ8fqS4A
    4S98P+LIxa0n9Mc2IXC5AAhJTkRFWC5tZAAAazXIWSS3q25rNchZJLerbgAA/gAAI6IxAACBpAAA
    AAAAAAAAAAAACxvplXjCAIBheQTzgUwMgNKX+oh2AAZkYXkubWQAAAAAAAAAAAAAAAAAAAAAAAAA
    AAAAAAAAAAAAAACBpAAAAAAAAAAAAAAAAB8+kzkINwAA81ky5l4NLgPm163iAArnrJTorrAwLm1k
    AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIGkAAAAAAAAAAAAAAAA1lQgLGQlwcKH
    P7amBeGXgMJg424ACueslOiusDEubWQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
    gaQAAAAAAAAAAAAAAACx6rJDyAH3yQo9T4P/GItrDYW6tAAK56yU6K6wMi5tZAAAAAAAAAAAAAAA
    AAAAAAAAAAAAAAAAAAAAAAAAAAAAAACBpAAAAAAAAAAAAAAAAMlomdGheFUA6okiIZuJuEv3J1K/
    AArnrJTorrAzLm1kAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIGkAAAAAAAAAAAA
    AAAAKcxcO+h3de3+YY1wXXbUkP8OV/0ACueslOiusDQubWQAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
    AAAAAAAAAAAAAAAAgaQAAAAAAAAAAAAAAADWdswP3u6bCSJUkcpaIqOsskqz3AAK56yU6K6wNS5t
    ZAAAAAAAAAAAVFJFRQAAABkAOCAwCik6QuYVaFqvRnRoIhDgczpbZ5NlcpZBipYlDaseXoKrk9hc
    H/6i0so=
  .local/state/skillmem/git/@SHOP_KEY@/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  .local/state/skillmem/git/@SHOP_KEY@/logs/HEAD: "0000000000000000000000000000000000000000 6d26a3aaad961c189d6fabaa9943bc32691b98b2 skillmem <skillmem@localhost> 1798686809 +0000\tskillmem sync\n6d26a3aaad961c189d6fabaa9943bc32691b98b2\
    \ 2a36fa7eeabdce719b6c9fc6fcbe770f5eb257bf skillmem <skillmem@localhost> 1798686810 +0000\tskillmem sync\n"
  .local/state/skillmem/git/@SHOP_KEY@/logs/refs/heads/main: "0000000000000000000000000000000000000000 6d26a3aaad961c189d6fabaa9943bc32691b98b2 skillmem <skillmem@localhost> 1798686809 +0000\tskillmem sync\n\
    6d26a3aaad961c189d6fabaa9943bc32691b98b2 2a36fa7eeabdce719b6c9fc6fcbe770f5eb257bf skillmem <skillmem@localhost> 1798686810 +0000\tskillmem sync\n"
  .local/state/skillmem/git/@SHOP_KEY@/logs/refs/remotes/origin/main: "0000000000000000000000000000000000000000 6d26a3aaad961c189d6fabaa9943bc32691b98b2 skillmem <skillmem@localhost> 1798686809 +0000\t\
    fetch --quiet --prune --no-tags --no-recurse-submodules --no-write-fetch-head -- origin +refs/heads/*:refs/remotes/origin/*: storing head\n6d26a3aaad961c189d6fabaa9943bc32691b98b2 2a36fa7eeabdce719b6c9fc6fcbe770f5eb257bf\
    \ skillmem <skillmem@localhost> 1798686810 +0000\tupdate by push\n"
  .local/state/skillmem/git/@SHOP_KEY@/objects/1b/e99578c20080617904f3814c0c80d297fa8876: !!binary |
    eAFLyslPUjA0ZFBWCClNLU5JrCzmAgA4IAXB
  .local/state/skillmem/git/@SHOP_KEY@/objects/1f/3e933908370000f35932e65e0d2e03e6d7ade2: !!binary |
    eAFLyslPUjBhUFYw4AIAEt4CcQ==
  .local/state/skillmem/git/@SHOP_KEY@/objects/29/3a42e615685aaf4674682210e0733a5b679365: !!binary |
    eAErKUpNVTCytGAwNDAwMzFR8PRzcY3Qy01hmC+/Uo/hoX6N/aMTR9eqfzlupliwE6omJbESpEL6
    5dSKQwwNiZUsnxt9eBouTf/VUQZV8XzNlBfrNhiAVMnbTbbkMGdg+Bxp9CyOV4/52fW1j1BUGYJU
    XQtR0ElRPXio3X7bMtaH0xsOJTzOQ1FlBFK18dUm5xOM309y2fo3/5fozuZt3bUFRZUxSNXJjJkX
    F1aEMrzqVFKc3bnD+7t60H4UVSYgVZpnYqxflJe+/ZfYWxBbdmXCf77wvyiqTMHuKjvDf+/dbE6l
    kImnopQWr9nktfkOAM27gy4=
  .local/state/skillmem/git/@SHOP_KEY@/objects/29/cc5c3be87775edfe618d705d76d490ff0e57fd: !!binary |
    eAFLyslPUjBhUFYw4QIAEuYCdQ==
  .local/state/skillmem/git/@SHOP_KEY@/objects/2a/36fa7eeabdce719b6c9fc6fcbe770f5eb257bf: !!binary |
    eAGVjkFqAzEMRbv2KbQvKbZka6xQSu9QegDZVsjQcSZM3MXcviHQ7vv/5vPgw6tr7/MATPI0NjNA
    IY1oHBLnpHqKPEXOiMGbn4g0FZ6EOLmrbnYZwA1ZSVWbcKghS+OTFlWRSKUSsoQiuaDT73FeN7h9
    zcvSrcPr73pf1qrLeb2NNwiTZL43eHj297j60Bv276P7vDYdBk33l96c+9gv9TC3IxBnJfTxQawd
    yn78k3I/ZZhRnw==
  .local/state/skillmem/git/@SHOP_KEY@/objects/69/f8c6bbaa826793f93e2c214be919676f4de7ec: !!binary |
    eAErKUpNVTCytGAwNDAwMzFR8PRzcY3Qy01hmC+/Uo/hoX6N/aMTR9eqfzlupliwE6omJbESpGJ2
    bIldagXDrB1hK9d2V+S6luxXKYKqeL5myot1GwxAquTtJltymDMwfI40ehbHq8f87PraRyiqDEGq
    roUo6KSoHjzUbr9tGevD6Q2HEh7noagyAqna+GqT8wnG7ye5bP2b/0t0Z/O27tqCosoYpOpkxsyL
    CytCGV51KinO7tzh/V09aD+KKhOQKs0zMdYvykvf/kvsLYgtuzLhP1/4XxRVpmB3lZ3hv/duNqdS
    yMRTUUqL12zy2nwHAAYOglM=
  .local/state/skillmem/git/@SHOP_KEY@/objects/6d/26a3aaad961c189d6fabaa9943bc32691b98b2: !!binary |
    eAGV0L1qwzAQAODOeorbi4Mty/oJpTSQDl26dOkq6c7ExIrAUQa/Rx6jhLxV+xh1TRKCtuoW3Xd3
    HJyPIXQJ6oY/pIEIpGm1l85Zq7lUpm5NTdzzSjgylZFKtgJJkWf2kDZxgP226/tAAZ6uv5c+ettv
    4j49Q6WMllOUGh7L6TE/r0v070G2QoS39/Xr5yIg2B2CghAHYqwAe1e6pGjHqe+SfH8df07nMocq
    B55DnYPIofkD9jHufNHhEoTwqLVwsxAWblzeLsR+AaJ6e3g=
  .local/state/skillmem/git/@SHOP_KEY@/objects/87/911d32b4b611529b5a525dae7da27793cf984d: !!binary |
    eAE9zz1oE1AUBeAnIlghuro1BkQKIvfd93PfQ9TBrR0EiYii4vu5D6EgRTQ6CiISRLA4iGQqBScd
    jKWULmImI1kEiYsIVggSaBeHTG3MEHo488c59+8xVzU4IQGs1lVZFHulPDhFMElRxitkaxgyMii2
    mUJmFLPnX/nDJMS/azi4VTlzcPDj/dbUQJ+SSSqyIyLDubCVLhOYTDZrD6UAGypZzPVunP378MH2
    XnixdLPx/eX46NXdqRElh4haJQeyUPIQVNbFqVKkc9FGyM7EELX4MGxf/HJg1D1y7tKT8fHni5Wn
    m2tTI3nrvM8ySHLGAHBwHhGlj25SHQshGYxFdO+8+bby6IoYNmsnWs2NhdGpy5+mRrZGI2CyGk2S
    CR2pEm2wYFh6cpDQAivLol+vns4nP3eeXVh/e+j368ed23/u7htkU4KSmdlHmGww2ssUTEAMKqTJ
    zxBVTqLf6B37tdOaqdWXv16vrb5rz3/8+R+rR4fn
  .local/state/skillmem/git/@SHOP_KEY@/objects/9b/5d743e6578009ab856a9ad8b786d4574bf2472: !!binary |
    eAFLyslPUjA0YFBW8M3PS0msLOYCADGjBUk=
  .local/state/skillmem/git/@SHOP_KEY@/objects/9f/1fa92e00e12f7c3fe2c8c5ad27f4c7362170b9: !!binary |
    eAFLyslPUrBkUFbwTc3NL6rkAgAoZgS/
  .local/state/skillmem/git/@SHOP_KEY@/objects/b1/eab243c801f7c90a3d4f83ff188b6b0d85bab4: !!binary |
    eAFLyslPUjBhUFYw4gIAEuICcw==
  .local/state/skillmem/git/@SHOP_KEY@/objects/c9/6899d1a1785500ea8922219b89b84bf72752bf: !!binary |
    eAFLyslPUjBhUFYw5gIAEuQCdA==
  .local/state/skillmem/git/@SHOP_KEY@/objects/d6/54202c6425c1c2873fb6a605e19780c260e36e: !!binary |
    eAFLyslPUjBhUFYw5AIAEuACcg==
  .local/state/skillmem/git/@SHOP_KEY@/objects/d6/76cc0fdeee9b09225491ca5a22a3acb24ab3dc: !!binary |
    eAFLyslPUjBhUFYw5QIAEugCdg==
  .local/state/skillmem/git/@SHOP_KEY@/refs/heads/main: |
    2a36fa7eeabdce719b6c9fc6fcbe770f5eb257bf
  .local/state/skillmem/git/@SHOP_KEY@/refs/remotes/origin/main: |
    2a36fa7eeabdce719b6c9fc6fcbe770f5eb257bf
  .local/state/skillmem/git/@SHOP_KEY@/refs/skillmem/held: |
    87911d32b4b611529b5a525dae7da27793cf984d
  .local/state/skillmem/git/@SHOP_KEY@/skillmem-held.json: '{"version": 2, "files": {"\u7b14\u8bb02.md": [null, ["100644", "b1eab243c801f7c90a3d4f83ff188b6b0d85bab4"], "", "deleted", "b1eab243c801f7c90a3d4f83ff188b6b0d85bab4"],
    "\u7b14\u8bb05.md": [null, ["100644", "d676cc0fdeee9b09225491ca5a22a3acb24ab3dc"], "", "deleted", "d676cc0fdeee9b09225491ca5a22a3acb24ab3dc"], "\u7b14\u8bb00.md": [null, ["100644", "1f3e933908370000f35932e65e0d2e03e6d7ade2"],
    "", "deleted", "1f3e933908370000f35932e65e0d2e03e6d7ade2"], "\u7b14\u8bb03.md": [null, ["100644", "c96899d1a1785500ea8922219b89b84bf72752bf"], "", "deleted", "c96899d1a1785500ea8922219b89b84bf72752bf"],
    "\u7b14\u8bb04.md": [null, ["100644", "29cc5c3be87775edfe618d705d76d490ff0e57fd"], "", "deleted", "29cc5c3be87775edfe618d705d76d490ff0e57fd"], "\u7b14\u8bb01.md": [null, ["100644", "d654202c6425c1c2873fb6a605e19780c260e36e"],
    "", "deleted", "d654202c6425c1c2873fb6a605e19780c260e36e"]}}'
  .local/state/skillmem/git/@SHOP_KEY@/skillmem-matched.json: '{"version": 1, "commit": "2a36fa7eeabdce719b6c9fc6fcbe770f5eb257bf", "time": 1798686812301211879, "held": {"\u7b14\u8bb02.md": [null, ["100644",
    "b1eab243c801f7c90a3d4f83ff188b6b0d85bab4"], "", "deleted", "b1eab243c801f7c90a3d4f83ff188b6b0d85bab4"], "\u7b14\u8bb05.md": [null, ["100644", "d676cc0fdeee9b09225491ca5a22a3acb24ab3dc"], "", "deleted",
    "d676cc0fdeee9b09225491ca5a22a3acb24ab3dc"], "\u7b14\u8bb00.md": [null, ["100644", "1f3e933908370000f35932e65e0d2e03e6d7ade2"], "", "deleted", "1f3e933908370000f35932e65e0d2e03e6d7ade2"], "\u7b14\u8bb03.md":
    [null, ["100644", "c96899d1a1785500ea8922219b89b84bf72752bf"], "", "deleted", "c96899d1a1785500ea8922219b89b84bf72752bf"], "\u7b14\u8bb04.md": [null, ["100644", "29cc5c3be87775edfe618d705d76d490ff0e57fd"],
    "", "deleted", "29cc5c3be87775edfe618d705d76d490ff0e57fd"], "\u7b14\u8bb01.md": [null, ["100644", "d654202c6425c1c2873fb6a605e19780c260e36e"], "", "deleted", "d654202c6425c1c2873fb6a605e19780c260e36e"]},
    "host": [0, "[]", [""], [], {}]}'
  remote.git/HEAD: |
    ref: refs/heads/main
  remote.git/config: "[core]\n\trepositoryformatversion = 0\n\tfilemode = true\n\tbare = true\n"
  remote.git/objects/1b/e99578c20080617904f3814c0c80d297fa8876: !!binary |
    eAFLyslPUjA0ZFBWCClNLU5JrCzmAgA4IAXB
  remote.git/objects/1f/3e933908370000f35932e65e0d2e03e6d7ade2: !!binary |
    eAFLyslPUjBhUFYw4AIAEt4CcQ==
  remote.git/objects/29/3a42e615685aaf4674682210e0733a5b679365: !!binary |
    eAErKUpNVTCytGAwNDAwMzFR8PRzcY3Qy01hmC+/Uo/hoX6N/aMTR9eqfzlupliwE6omJbESpEL6
    5dSKQwwNiZUsnxt9eBouTf/VUQZV8XzNlBfrNhiAVMnbTbbkMGdg+Bxp9CyOV4/52fW1j1BUGYJU
    XQtR0ElRPXio3X7bMtaH0xsOJTzOQ1FlBFK18dUm5xOM309y2fo3/5fozuZt3bUFRZUxSNXJjJkX
    F1aEMrzqVFKc3bnD+7t60H4UVSYgVZpnYqxflJe+/ZfYWxBbdmXCf77wvyiqTMHuKjvDf+/dbE6l
    kImnopQWr9nktfkOAM27gy4=
  remote.git/objects/29/cc5c3be87775edfe618d705d76d490ff0e57fd: !!binary |
    eAFLyslPUjBhUFYw4QIAEuYCdQ==
  remote.git/objects/2a/36fa7eeabdce719b6c9fc6fcbe770f5eb257bf: !!binary |
    eAGVjkFqAzEMRbv2KbQvKbZka6xQSu9QegDZVsjQcSZM3MXcviHQ7vv/5vPgw6tr7/MATPI0NjNA
    IY1oHBLnpHqKPEXOiMGbn4g0FZ6EOLmrbnYZwA1ZSVWbcKghS+OTFlWRSKUSsoQiuaDT73FeN7h9
    zcvSrcPr73pf1qrLeb2NNwiTZL43eHj297j60Bv276P7vDYdBk33l96c+9gv9TC3IxBnJfTxQawd
    yn78k3I/ZZhRnw==
  remote.git/objects/69/f8c6bbaa826793f93e2c214be919676f4de7ec: !!binary |
    eAErKUpNVTCytGAwNDAwMzFR8PRzcY3Qy01hmC+/Uo/hoX6N/aMTR9eqfzlupliwE6omJbESpGJ2
    bIldagXDrB1hK9d2V+S6luxXKYKqeL5myot1GwxAquTtJltymDMwfI40ehbHq8f87PraRyiqDEGq
    roUo6KSoHjzUbr9tGevD6Q2HEh7noagyAqna+GqT8wnG7ye5bP2b/0t0Z/O27tqCosoYpOpkxsyL
    CytCGV51KinO7tzh/V09aD+KKhOQKs0zMdYvykvf/kvsLYgtuzLhP1/4XxRVpmB3lZ3hv/duNqdS
    yMRTUUqL12zy2nwHAAYOglM=
  remote.git/objects/6d/26a3aaad961c189d6fabaa9943bc32691b98b2: !!binary |
    eAGV0L1qwzAQAODOeorbi4Mty/oJpTSQDl26dOkq6c7ExIrAUQa/Rx6jhLxV+xh1TRKCtuoW3Xd3
    HJyPIXQJ6oY/pIEIpGm1l85Zq7lUpm5NTdzzSjgylZFKtgJJkWf2kDZxgP226/tAAZ6uv5c+ettv
    4j49Q6WMllOUGh7L6TE/r0v070G2QoS39/Xr5yIg2B2CghAHYqwAe1e6pGjHqe+SfH8df07nMocq
    B55DnYPIofkD9jHufNHhEoTwqLVwsxAWblzeLsR+AaJ6e3g=
  remote.git/objects/9b/5d743e6578009ab856a9ad8b786d4574bf2472: !!binary |
    eAFLyslPUjA0YFBW8M3PS0msLOYCADGjBUk=
  remote.git/objects/9f/1fa92e00e12f7c3fe2c8c5ad27f4c7362170b9: !!binary |
    eAFLyslPUrBkUFbwTc3NL6rkAgAoZgS/
  remote.git/objects/b1/eab243c801f7c90a3d4f83ff188b6b0d85bab4: !!binary |
    eAFLyslPUjBhUFYw4gIAEuICcw==
  remote.git/objects/c9/6899d1a1785500ea8922219b89b84bf72752bf: !!binary |
    eAFLyslPUjBhUFYw5gIAEuQCdA==
  remote.git/objects/d6/54202c6425c1c2873fb6a605e19780c260e36e: !!binary |
    eAFLyslPUjBhUFYw5AIAEuACcg==
  remote.git/objects/d6/76cc0fdeee9b09225491ca5a22a3acb24ab3dc: !!binary |
    eAFLyslPUjBhUFYw5QIAEugCdg==
  remote.git/refs/heads/main: |
    2a36fa7eeabdce719b6c9fc6fcbe770f5eb257bf
  shop/.git/HEAD: |
    ref: refs/heads/main
  shop/.git/config: "[core]\n\trepositoryformatversion = 0\n\tfilemode = true\n\tbare = false\n\tlogallrefupdates = true\n"
  shop/.skillmem.yml: |
    dir: memory
  shop/memory/.skillmem/.gitignore: |
    *
  shop/memory/.skillmem/history.jsonl: |2-

    {"format":1,"id":"6c2053cb60","time":"2026-12-31T03:13:29.559423+00:00","reason":"sync","summary":"sync 8 files from another machine","steps":[["INDEX.md",null,"d7870cdadd1ac3b46461cce0776275aeb54f15f19338e597fafd0f277b1f0070",null,null],["day.md",null,"f1b2c114f7c34381dbed458c79c66be94360c25f354d66e1b6431bf776bf9fb0",null,null],["\u7b14\u8bb00.md",null,"30c3c28c7741f688340376237449e6c7b035e72be1830116de702afc8c0f71b7",null,null],["\u7b14\u8bb01.md",null,"c64c628714956546a09643805e88459169f29d1aff4e43e199a62e6096404073",null,null],["\u7b14\u8bb02.md",null,"a0f854bb52dc0c69ec7fc20738bef632e7e0fd759a1ac44562c1a14353ee4e82",null,null],["\u7b14\u8bb03.md",null,"397460990513ac8a8fe48298004b661aad1022b6cea140fb793ad7ae8bf1cccc",null,null],["\u7b14\u8bb04.md",null,"9a4957b1e5c4052efb5c78e1a90ff5709280e58f29049cfc74ea1d518ddbcd2a",null,null],["\u7b14\u8bb05.md",null,"5706fe4ef881d695df85c8b57831fcd571f508c7f35f0f7989283b3ec02b3a97",null,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
  shop/memory/.skillmem/lock: ''
  shop/memory/.skillmem/matched.json: '{"version": 1, "commit": "2a36fa7eeabdce719b6c9fc6fcbe770f5eb257bf", "time": 1798686812301211879, "held": {"\u7b14\u8bb02.md": [null, ["100644", "b1eab243c801f7c90a3d4f83ff188b6b0d85bab4"],
    "", "deleted", "b1eab243c801f7c90a3d4f83ff188b6b0d85bab4"], "\u7b14\u8bb05.md": [null, ["100644", "d676cc0fdeee9b09225491ca5a22a3acb24ab3dc"], "", "deleted", "d676cc0fdeee9b09225491ca5a22a3acb24ab3dc"],
    "\u7b14\u8bb00.md": [null, ["100644", "1f3e933908370000f35932e65e0d2e03e6d7ade2"], "", "deleted", "1f3e933908370000f35932e65e0d2e03e6d7ade2"], "\u7b14\u8bb03.md": [null, ["100644", "c96899d1a1785500ea8922219b89b84bf72752bf"],
    "", "deleted", "c96899d1a1785500ea8922219b89b84bf72752bf"], "\u7b14\u8bb04.md": [null, ["100644", "29cc5c3be87775edfe618d705d76d490ff0e57fd"], "", "deleted", "29cc5c3be87775edfe618d705d76d490ff0e57fd"],
    "\u7b14\u8bb01.md": [null, ["100644", "d654202c6425c1c2873fb6a605e19780c260e36e"], "", "deleted", "d654202c6425c1c2873fb6a605e19780c260e36e"]}, "host": [0, "[]", [""], [], {}]}'
  shop/memory/.skillmem/objects/30c3c28c7741f688340376237449e6c7b035e72be1830116de702afc8c0f71b7: |
    # 0
  shop/memory/.skillmem/objects/397460990513ac8a8fe48298004b661aad1022b6cea140fb793ad7ae8bf1cccc: |
    # 3
  shop/memory/.skillmem/objects/5706fe4ef881d695df85c8b57831fcd571f508c7f35f0f7989283b3ec02b3a97: |
    # 5
  shop/memory/.skillmem/objects/9a4957b1e5c4052efb5c78e1a90ff5709280e58f29049cfc74ea1d518ddbcd2a: |
    # 4
  shop/memory/.skillmem/objects/a0f854bb52dc0c69ec7fc20738bef632e7e0fd759a1ac44562c1a14353ee4e82: |
    # 2
  shop/memory/.skillmem/objects/c64c628714956546a09643805e88459169f29d1aff4e43e199a62e6096404073: |
    # 1
  shop/memory/.skillmem/objects/d7870cdadd1ac3b46461cce0776275aeb54f15f19338e597fafd0f277b1f0070: |
    # Memory
  shop/memory/.skillmem/objects/f1b2c114f7c34381dbed458c79c66be94360c25f354d66e1b6431bf776bf9fb0: |
    # Mondays
  shop/memory/.skillmem/sync.lock: ''
  shop/memory/INDEX.md: |
    # Memory
  shop/memory/day.md: |
    # Tuesdays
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
