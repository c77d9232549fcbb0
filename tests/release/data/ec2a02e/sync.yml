# Written by the release ec2a02e, through the scenario `sync`. Do not edit.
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
  .config/skillmem/memory/.git/config: "[core]\n\trepositoryformatversion = 0\n\tfileMode = false\n\tbare = false\n[skillmem]\n\tformat = 1\n\turl = @HOME@/remote.git\n[remote \"origin\"]\n\tfetch = +refs/heads/*:refs/remotes/origin/*\n\
    \turl = @HOME@/remote.git\n[branch \"main\"]\n\tremote = origin\n\tmerge = refs/heads/main\n"
  .config/skillmem/memory/.git/index: !!binary |
    RElSQwAAAAIAAAAKazXIQC4M0DBrNchAK4CiFAAA/gAAIMFIAACBpAAAAAAAAAAAAAAAZWmBdxFM
    DfE6/skaZ5UGXSVImqRMAAhJTkRFWC5tZAAAazXISBtKPQJrNchIGZ7+AwAA/gAAIMA2AACBpAAA
    AAAAAAAAAAAA5KTSKmzxMtjPRV0ebm6UzRJH6AzFAApMRUFSTkVELm1kAAAAAAAAAABrNchIG0o9
    Ams1yEgZYfUDAAD+AAAgwCgAAIGkAAAAAAAAAAAAAAEqpXM+9+7H4E1s5ZK1HunnLdTPKJ0AEkxF
    QVJORUQucmV0aXJlZC5tZAAAAAAAAAAAazXIQC3i/BNrNchAKhJsFQAA/gAAIMDeAACBpAAAAAAA
    AAAAAAAAEJVSckmTI90upgXfFuDP5yc8tx93AB1jbGF1ZGUtY29kZS9fZ2xvYmFsL0NMQVVERS5t
    ZAAAAAAAazXIQC4M0DBrNchAK0OZFAAA/gAAIMEiAACBpAAAAAAAAAAAAAABJhAcQhX2wJmh2r+5
    qL11dp5WocUOABxjbGF1ZGUtY29kZS9fZ2xvYmFsL0lOREVYLm1kAAAAAAAAazXIQC4HEBJrNchA
    KsmHFAAA/gAAIMDyAACBpAAAAAAAAAAAAAAACcnIGZZxk1HC/hFThonRdtrwTRhXACRjbGF1ZGUt
    Y29kZS9fZ2xvYmFsL3J1bGVzL2RlbGV0ZWQubWQAAAAAAABrNchALgzQMGs1yEArBpAUAAD+AAAg
    wQIAAIGkAAAAAAAAAAAAAAAKo7oPQYfDNujwt+YnD8/L5BmL+BQAI2NsYXVkZS1jb2RlL19nbG9i
    YWwvcnVsZXMvZWRpdGVkLm1kAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgaQAAAAA
    AAAAAAAAAAAb6ZV4wgCAYXkE84FMDIDSl/qIdgAGZGF5Lm1kAAAAAGs1yDwUhuPlazXIPBSG4+UA
    AP4AACDJ9QAAgaQAAAAAAAAAAAAAAAmMTmvUKfAmSO7uKaDNEq9se2BZOQAJdW5zZW50Lm1kAGs1
    yDwUh9ehazXIPBSH16EAAP4AACDJ9gAAgaQAAAAAAAAAAAAAAB95gXOOirQgJUqBXcOPopwQHzf5
    TgAJ5Y+R5biDLm1kAFRSRUUAAAB8ADEwIDEKwEm8qBToYg/5KOBrTApUOMq0p6pjbGF1ZGUtY29k
    ZQA0IDEKoxWlKCUfflmKeCtBek0GMuyNRZlfZ2xvYmFsADQgMQp7V8kijUH0rK9sjVC6QNUMPFvc
    U3J1bGVzADIgMAoyaDPGQyAJWL0kDN/DOzuHnDyxSQdzXUM5UYPsrvP6xdOyjH/2SKrr
  .config/skillmem/memory/.git/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  .config/skillmem/memory/.git/logs/HEAD: "0000000000000000000000000000000000000000 6c6948bf3b0cac683403e1ad3353f3cdd8af104c skillmem <skillmem@localhost> 1798686785 +0000\tskillmem sync\n6c6948bf3b0cac683403e1ad3353f3cdd8af104c\
    \ 4235d0682a14f57c198f850524ba8563e7552f6f skillmem <skillmem@localhost> 1798686791 +0000\tskillmem sync\n4235d0682a14f57c198f850524ba8563e7552f6f e63f2c6290a0989a4ecd76abcddef1b310519fe3 skillmem <skillmem@localhost>\
    \ 1798686793 +0000\tskillmem sync\n"
  .config/skillmem/memory/.git/logs/refs/heads/main: "0000000000000000000000000000000000000000 6c6948bf3b0cac683403e1ad3353f3cdd8af104c skillmem <skillmem@localhost> 1798686785 +0000\tskillmem sync\n6c6948bf3b0cac683403e1ad3353f3cdd8af104c\
    \ 4235d0682a14f57c198f850524ba8563e7552f6f skillmem <skillmem@localhost> 1798686791 +0000\tskillmem sync\n4235d0682a14f57c198f850524ba8563e7552f6f e63f2c6290a0989a4ecd76abcddef1b310519fe3 skillmem <skillmem@localhost>\
    \ 1798686793 +0000\tskillmem sync\n"
  .config/skillmem/memory/.git/logs/refs/remotes/origin/main: "0000000000000000000000000000000000000000 6c6948bf3b0cac683403e1ad3353f3cdd8af104c skillmem <skillmem@localhost> 1798686785 +0000\tupdate by\
    \ push\n6c6948bf3b0cac683403e1ad3353f3cdd8af104c db550aae11fdc97a08e0691cd76a1c625f907e81 skillmem <skillmem@localhost> 1798686791 +0000\tfetch --quiet --prune --no-tags --no-recurse-submodules --no-write-fetch-head\
    \ -- origin +refs/heads/*:refs/remotes/origin/*: fast-forward\ndb550aae11fdc97a08e0691cd76a1c625f907e81 e63f2c6290a0989a4ecd76abcddef1b310519fe3 skillmem <skillmem@localhost> 1798686793 +0000\tupdate\
    \ by push\n"
  .config/skillmem/memory/.git/objects/10/1c4215f6c099a1dabfb9a8bd75769e56a1c50e: !!binary |
    eAFLyslPUjCyNGFQVnDOSSxNSVVwzgcSuam5+UWVVgqJOTkKBUX5WanJJcVcNoq6ugrF2Zk5OUBp
    q+T8gkqFMltDhWRTy2STpFRDhaLSnNRi/dSUzJLUFL3cFAVdXTtcegxMjNJSTc1NoXpSUnNSCWsy
    NTdOSTFKTFRw9nEMdXGFWcGlqxCdABdKiNWAszXBUhBnIawAqkAXQlYIdz9cHVxEkwsAd9dgEQ==
  .config/skillmem/memory/.git/objects/11/2094b87f9d0797d8055742e016123a57cf5313: !!binary |
    eAFLyslPUjBnUFZwz89L5QIAHnEDzQ==
  .config/skillmem/memory/.git/objects/1b/e99578c20080617904f3814c0c80d297fa8876: !!binary |
    eAFLyslPUjA0ZFBWCClNLU5JrCzmAgA4IAXB
  .config/skillmem/memory/.git/objects/32/6833c643200958bd240cdfc33b3b879c3cb149: !!binary |
    eAErKUpNVTA3ZTA0MDAzMVFISc1JLUlN0ctNYTh5QnJa4eTAQ/8Eg9s6L5bd+uArEQ5VlZqSCVW0
    eBe/Y/thsxcftj9T5z9/+olk9w8RAPtpIbo=
  .config/skillmem/memory/.git/objects/37/919eda25f83fc87f8c790d81de7a6276b91589: !!binary |
    eAErKUpNVTAyNWUwNDAwMzFR8PRzcY3Qy01hyGwsF/Th/Wj176RU+lS2WFWPWUt8oGp8XB2D/Fxd
    QKr+2+drsV/uY7bqnOdXn9r12PHw2jgTAyBQSM5JLE1J1U3OT0llWCy6VENVvi6yq0LbscqXzehN
    r+tMqFkpiZUgc65+Xv8iw9o8na973ekJbzaIznA48A2qIj0/LxWkRFBhyo76uezTb7CGOz0QE7IK
    Px8sDFVSmlecmlcCUtTjl31F84Oax7t3mgvOCq3PqU6ItIQqeto/8emOZpCiysbivq4tCqpejbGH
    +xfNEZA3/+kHAFjOYRQ=
  .config/skillmem/memory/.git/objects/40/1e39771473a1511e4f8c496cad483826bb7b8f: !!binary |
    eAErKUpNVTAyNWUwNDAwMzFR8PRzcY3Qy01hyGwsF/Th/Wj176RU+lS2WFWPWUt8oGp8XB2D/Fxd
    QKr+2+drsV/uY7bqnOdXn9r12PHw2jgTAyBQSM5JLE1J1U3OT0llWCy6VENVvi6yq0LbscqXzehN
    r+tMqFkpiZUgc2bHltilVjDM2hG2cm13Ra5ryX6VIqiK9Py8VJASQYUpO+rnsk+/wRru9EBMyCr8
    fLAwVElpXnFqXglIUY9f9hXND2oe795pLjgrtD6nOiHSEqroaf/EpzuaQYoqG4v7urYoqHo1xh7u
    XzRHQN78px8ALKNelg==
  .config/skillmem/memory/.git/objects/42/35d0682a14f57c198f850524ba8563e7552f6f: !!binary |
    eAGVzkFqwzAQBdCudYrZlxTJkqWZUEruUHqA8cyImFpxcNSFb58QaPf9q8+HD0/W1uYOw0gvfTOD
    WCiQKQ9jxVgFS0Up5BWDWuE8lDxRGJHclTe7dMiSKeFU4+SFJWNMPlpgjXGMNYoqcg0+ieOffl43
    uH3Py9KswftvOy2r8HJeb/0DQiHMmB8GePWPOHnyuv376L6uyt1AeX9r6tznfpHDrEdIQ8iJAj4X
    08O0H/9Q7g5Vd1KQ
  .config/skillmem/memory/.git/objects/69/8177114c0df13afec91a6795065d25489aa44c: !!binary |
    eAFLyslPUjA0MGRQVvBNzc0vquTi0lWI9kktLs7PK47V8HF1DPJzddHLTdEEiTvnJJampCo45wOJ
    XLByK4XEnByFgqL8rNTkEqCGZLAK3WSgCv34dKDhiTn6nn4urhFgIwBnRyNd
  .config/skillmem/memory/.git/objects/6c/6948bf3b0cac683403e1ad3353f3cdd8af104c: !!binary |
    eAGVUb1OwzAQZvZT3I5CauLaToUQEcmAVHUAIbEhx3dtI5xYSpwhMw+AeBteqO9BKS2BJRI33ffd
    9zOc9XVdBRAyPQstEYgZpyRViguVGD7nnMRaW5FKa1DoRF/KslSlXjPTh61voXupnKuphqvTduO8
    NW7ru3ANXKVaaqn0HM5n+2H2UBfo30aWIcLdKi+eLmoE0yCkUPuWGIvA/Dod4bLI7ldFvtceCetM
    jxRZjxQ/b5wvjYtvl9ljXkxrTpUTMW3vqIuRHAXC6bRvKWH1R4lmGG0b39CI+qajJox49/a++3j9
    wuxhaGxU4QKURJLGiANDGJXD4uct7BMk5Jl5
  .config/skillmem/memory/.git/objects/79/81738e8ab420254a815dc38fa29c101f37f94e: !!binary |
    eAFLyslPUjA2ZFBWeNo/8emOZl4uXq4nOxrA1K4eCK+TlwsAFEQNmA==
  .config/skillmem/memory/.git/objects/7b/57c9228d41f4acaf6c8d50ba40d50c3c5bdc53: !!binary |
    eAErKUpNVTA0MGUwNDAwMzFRcPZxDHVx1ctNYZgaVOQ5Wfmu3jLW+2IPzj9Xt9kuXw5V5Onn4hoB
    UiMg4yT67cDMhbf271yxt7RsXtjCo3wmBkCgUFSak1rMYJRhfMxZgTNirwrP/cPW1u1zbDZ6AgCc
    qyjj
  .config/skillmem/memory/.git/objects/8c/4e6bd429f02648eeee29a0cd12af6c7b605939: !!binary |
    eAFLyslPUrBkUFYIzStOzSvhAgAotATD
  .config/skillmem/memory/.git/objects/95/5272499323dd2ea605df16e0cfe7273cb71f77: !!binary |
    eAFLyslPUjA0Y3DMKy5PLVJIKspMTcup1OMCAGH2B9w=
  .config/skillmem/memory/.git/objects/9b/5d743e6578009ab856a9ad8b786d4574bf2472: !!binary |
    eAFLyslPUjA0YFBW8M3PS0msLOYCADGjBUk=
  .config/skillmem/memory/.git/objects/a3/15a528251f7e598a782b417a4d0632ec8d4599: !!binary |
    eAErKUpNVTA2YTAxAAKF+PSc/KTEHIbq8JNKvY5f1qzP6Q3Y5XCVxyb6TjAAKawP4A==
  .config/skillmem/memory/.git/objects/a3/ba0f4187c336e8f0b7e6270fcfcbe4198bf814: !!binary |
    eAFLyslPUjA0YAgtTlUoSUwq1uMCADSWBVA=
  .config/skillmem/memory/.git/objects/a4/d22a6cf132d8cf455d1e6e6e94cd1247e80cc5: !!binary |
    eAFLyslPUjAysmBQVvBJLS7Ozyvm4lJWVni+Z/LTtTNe7G9/Nmf+i2WNT7sWvJzV/2zOrmdd0552
    reDi0lVwSSxJtVIwMjAy0zUw1jU0AQo55+eVpFaUWCk8m7rledPOZ9O3QYx5OqEHyIYY9n5Pz7Op
    G571rnu6a/KLRaufdU5+tnvh44YmiPbknNLizPw8K4Xnu2cqBKWmZBYrPJ/VohAS4qMAdMKTHV0K
    hgaqICFk10B0u5ZlpqTmJQPdFFSaB1SmBzExDSaak1/OBQCqWHDp
  .config/skillmem/memory/.git/objects/a5/733ef7eec7e04d6ce592b51ee9e72dd4cf289d: !!binary |
    eAE9UMtOwzAQ5OyvGJQrjvJAKI1aJFQ4cEPlB5rHprHqrCV70/TzMU3hOjM7j22ta1FsqocEBxLj
    qYelEBwHpbaPWiOcjbUTTWh8N5oLPWFwfmoEeYq3E7GEyBDYCU6RZshoAgZjKYXWr0olCb4Mw8/D
    oJTGeyNUo8iKF52VOn+O0N6x0FVq7D/RencmOEYDpiVeRZ9V0tk5GMf1vxsWIyN2O0T3o7hratgc
    f8UfF9MTdzHmMDOq+/3wB1q3RNG3NDKHGv6+OkbeSuWFLvN1+voIbfrYt9qUWdbcFv0ALTlc8w==
  .config/skillmem/memory/.git/objects/c0/49bca814e8620ff928e06b4c0a5438cab4a7aa: !!binary |
    eAErKUpNVTAyM2MwNDAwMzFR8PRzcY3Qy01hyGwsF/Th/Wj176RU+lS2WFWPWUt8oGp8XB2D/Fxd
    QKqWXNLK+Wh047xrrFxe3pSzQu4veI6iqSpKLcksSk0BqV5abPf93fEHvjlPJ22Ve/lc98p5jbkm
    BkCgkJyTWJqSqpucn5LKsFh0qYaqfF1kV4W2Y5Uvm9GbXteZUDNTEitB5ki/nFpxiKEhsZLlc6MP
    T8Ol6b86yqAqSvOKU/NKQIp6/LKvaH5Q83j3TnPBWaH1OdUJkZZQRU/7Jz7d0QxSVNlY3Ne1RUHV
    qzH2cP+iOQLy5j/9AFIqaEU=
  .config/skillmem/memory/.git/objects/c9/c81996719351c2fe11538689d176daf04d1857: !!binary |
    eAFLyslPUrBkCC1OVSjLzNXjAgArOgTK
  .config/skillmem/memory/.git/objects/d2/3d8513192846d35b04952c5bc66ff0214ede32: !!binary |
    eAEtzKlOQ0EUANARSIJDYSr4gDszd+4SkqYGh8YhZgWDaV6aV9e6JjUYAoEvQLBIHASLI+EfIME1
    QaCoqDnydONaBw7QWABCHNhUVQNLdgACZFkBmxeLGbJAccotijCZve/L/s3M4nRrNT/ann1c/S0m
    m0NTKIy+0voB0JgkUNRYJLFQwcCYmkN25vakG9be3Dwf390v+/PD7mV/vDlKaD62KiQ+eSaGKinW
    nBTWgA0qCBkamc/V49fZAZ/uLB/eL36edq9Hr7//FhhEbg==
  .config/skillmem/memory/.git/objects/d5/f3afe8683b37670e8baecb90ecb0159840c0f6: !!binary |
    eAFLyslPUjA0YlBWCMkoLSpOSaws5gIAPuoGNw==
  .config/skillmem/memory/.git/objects/db/550aae11fdc97a08e0691cd76a1c625f907e81: !!binary |
    eAGVkMFOwzAQRDn7K3yHICd2HbtCCCR6QxxAfMB6d91GOEmVuof8PSaFVkJc2NPOaPZpNTj2fZel
    9u1VnpglKuMDgqsNO9uoGH3jWNlgUMHKaIcQDLQAYg8TD1latN64EHVQCGidNkpzDaT1SkeNRA5i
    rQwKOObdOMnDR5dSz728+9ke0oiQduMh38u69c462zovr1UZgct7mf99KN73BJnl8+bx9WXzdNvT
    jQSis544dxPT4h9PUYJ5kcSJy+V2HLhoISr5Hbiwivc37BI+0Yr+jXubB6w6WsuGS01NbMWXw1SF
    eX2uR3wCugB/fQ==
  .config/skillmem/memory/.git/objects/e6/3f2c6290a0989a4ecd76abcddef1b310519fe3: !!binary |
    eAGVkM1OwzAQhDn7KXyHItvxb4QQSPQGHOAJ1t51GzU/Veoe8vakgRYJuLCnndHMJ+2moeuawrVR
    V2Uk4knoEBN4qclbJXIOypOwUScBRlc+QdTgANgeRurnoqoMCusVSJ2NSzL47I0wSkfwxlbkjFHZ
    5nMeozECgKTMmIIDcaIHmdBZkMkqk4Nw5CWDY9kOIz/smrbtqON35+2hHRK02+FQ7rl0wVtvXaj4
    tZiHpeWcQv8ushcaN1Tz4x6hEH9eP769rp9uO7zhgHjRI5VmJFz8ryjCtEiklubmZuhp1oytfrNm
    72/Yd/iTNuufuPepT6sGax4xA2HQ7OQQruJUX77EPgBseo7Y
  .config/skillmem/memory/.git/objects/ff/3f6f2a07d38e033a899e4e7f658ae341c3ad5e: !!binary |
    eAFLyslPUjA2t2BQVvBJLS7Ozyvm4lJWVgjIzFMoKk1L4+LSVXBJLEm1UjAyMDLTNTDWNTQBCjnn
    55WkVpRYKTh7KiQV5WenKuTnKSQq5KWWA3XlpOpBlCTnlBZn5udZwU1TKM8syVCwtVUAmp5Qkl+h
    l5mXmQBS7FqWmZKalwy0Jqg0T8ECqj8NJpiTXw521fM9k5+unfFif/uzOfNfLGt82rXg5az+Z3N2
    Peua9rRrBSG3Ppu65XnTzmfTt0GMeTqhB8iGGPZ+T8+zqRue9a57umvyi0Wrn3VOfrZ74eOGJjR/
    PN89UyEoNSWzWOH5rBaFkBAfBaATnuzoUjA0UAUJIbsGohvVY4YG2HwGAHABnlc=
  .config/skillmem/memory/.git/refs/heads/main: |
    e63f2c6290a0989a4ecd76abcddef1b310519fe3
  .config/skillmem/memory/.git/refs/remotes/origin/main: |
    e63f2c6290a0989a4ecd76abcddef1b310519fe3
  .config/skillmem/memory/.git/refs/skillmem/held: |
    d23d8513192846d35b04952c5bc66ff0214ede32
  .config/skillmem/memory/.git/skillmem-held.json: '{"version": 2, "files": {"day.md": ["9b5d743e6578009ab856a9ad8b786d4574bf2472", ["100644", "1be99578c20080617904f3814c0c80d297fa8876"], "it was changed
    in two ways", "conflict", "d5f3afe8683b37670e8baecb90ecb0159840c0f6"]}}'
  .config/skillmem/memory/.git/skillmem-matched.json: '{"version": 1, "commit": "e63f2c6290a0989a4ecd76abcddef1b310519fe3", "time": 1798686791537834142, "held": {"day.md": ["9b5d743e6578009ab856a9ad8b786d4574bf2472",
    ["100644", "1be99578c20080617904f3814c0c80d297fa8876"], "it was changed in two ways", "conflict", "d5f3afe8683b37670e8baecb90ecb0159840c0f6"]}, "host": null}'
  .config/skillmem/memory/.skillmem/.gitignore: |
    *
  .config/skillmem/memory/.skillmem/collected.json: '{"version": 1, "copies": {"@HOME@/.claude/CLAUDE.md": ["claude-code/_global/CLAUDE.md", "52bd17ef067fd3034042529f735207b3473b31f39a39e40c941526645d353108",
    "52bd17ef067fd3034042529f735207b3473b31f39a39e40c941526645d353108", "573dd2aa"], "@HOME@/.claude/rules/deleted.md": ["claude-code/_global/rules/deleted.md", "db7f5f0a9b4b44c343937fd798f80d2d8d4a7a26717afa5f9f37b26a670b7ea6",
    "db7f5f0a9b4b44c343937fd798f80d2d8d4a7a26717afa5f9f37b26a670b7ea6", "042fe575"], "@HOME@/.claude/rules/edited.md": ["claude-code/_global/rules/edited.md", "2d812d6fdf8ecb4d6d131cf2d3f289294aa941e08ff5776bfab097cae4a099ac",
    "2d812d6fdf8ecb4d6d131cf2d3f289294aa941e08ff5776bfab097cae4a099ac", "c59c4be1"]}}'
  .config/skillmem/memory/.skillmem/conflicts/day.md: |
    # Tuesdays
  .config/skillmem/memory/.skillmem/history.jsonl: |2-

    {"format":1,"id":"9f5fe0243c","time":"2026-12-31T03:13:01.468294+00:00","reason":"learn","summary":"learn 289300a in LEARNED.md","steps":[["LEARNED.md",null,"ac12c99af27bdbca6aed4b4a2379eea9a7a714a199b0da4a460b7c6d52151829",null,null],["INDEX.md","d7870cdadd1ac3b46461cce0776275aeb54f15f19338e597fafd0f277b1f0070","515b228be403a18ea10bb1b07b8344188189909febbbf11e93ef1c56a067b514",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"eb06162767","time":"2026-12-31T03:13:02.961094+00:00","reason":"learn","summary":"learn 3ec957b in LEARNED.md","steps":[["LEARNED.md","ac12c99af27bdbca6aed4b4a2379eea9a7a714a199b0da4a460b7c6d52151829","6756f54007a4df5e6c38a5e5325e559781858f8876204f522bf916ebfdc5a227",420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"c77f6e7176","time":"2026-12-31T03:13:04.733645+00:00","reason":"collect","summary":"collect 4 notes","steps":[["claude-code/_global/CLAUDE.md",null,"52bd17ef067fd3034042529f735207b3473b31f39a39e40c941526645d353108",null,null],["claude-code/_global/rules/deleted.md",null,"db7f5f0a9b4b44c343937fd798f80d2d8d4a7a26717afa5f9f37b26a670b7ea6",null,null],["claude-code/_global/rules/edited.md",null,"2d812d6fdf8ecb4d6d131cf2d3f289294aa941e08ff5776bfab097cae4a099ac",null,null],["claude-code/_global/INDEX.md",null,"5b88c6979788c66b0de73798bd0997c19e338c0b54bca214771a4a4f8f0dc72c",null,null],["INDEX.md","515b228be403a18ea10bb1b07b8344188189909febbbf11e93ef1c56a067b514","438cddf3a14136e851036c1a9e69ae0d949c6a1787987eb11a2491a57209fad0",420,null]],"rename":null,"created":["claude-code","claude-code/_global","claude-code/_global/rules"],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"c95692f00f","time":"2026-12-31T03:13:12.450507+00:00","reason":"sync","summary":"sync 3 files from another machine","steps":[["LEARNED.retired.md",null,"3c9ddfc0a93435d4ff6169336194b30f7ed18aafb1f1c1a4da46d4ea8dafbe47",null,null],["LEARNED.md","6756f54007a4df5e6c38a5e5325e559781858f8876204f522bf916ebfdc5a227","20a04b8db4fa776a4fe6d11ce0304f9356b21941e774473f544e34602de2f8b2",420,null],["gone.md","179bbd94af11271d3a62e9aae6dd5527305d5950292f8639d66b30958cb8c48b",null,420,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
  .config/skillmem/memory/.skillmem/lock: ''
  .config/skillmem/memory/.skillmem/matched.json: '{"version": 1, "commit": "e63f2c6290a0989a4ecd76abcddef1b310519fe3", "time": 1798686791537834142, "held": {"day.md": ["9b5d743e6578009ab856a9ad8b786d4574bf2472",
    ["100644", "1be99578c20080617904f3814c0c80d297fa8876"], "it was changed in two ways", "conflict", "d5f3afe8683b37670e8baecb90ecb0159840c0f6"]}, "host": null}'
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
  .config/skillmem/memory/.skillmem/objects/3c9ddfc0a93435d4ff6169336194b30f7ed18aafb1f1c1a4da46d4ea8dafbe47: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## Pin ruff

    - Date: 2026-03-14
    - Context: CI broke on a new rule.
    - Conclusion: Pin ruff with == in `tox.ini`.
    - Evidence: Run 8.
    - Confidence: low
    - Status: retired on 2026-12-31
    <!-- lesson-id: 289300a -->
  .config/skillmem/memory/.skillmem/objects/438cddf3a14136e851036c1a9e69ae0d949c6a1787987eb11a2491a57209fad0: |
    # Memory

    - [Lessons](LEARNED.md)
    - [Claude Code memory: all projects](claude-code/_global/INDEX.md)
  .config/skillmem/memory/.skillmem/objects/515b228be403a18ea10bb1b07b8344188189909febbbf11e93ef1c56a067b514: |
    # Memory

    - [Lessons](LEARNED.md)
  .config/skillmem/memory/.skillmem/objects/52bd17ef067fd3034042529f735207b3473b31f39a39e40c941526645d353108: |
    Answer briefly.
  .config/skillmem/memory/.skillmem/objects/5b88c6979788c66b0de73798bd0997c19e338c0b54bca214771a4a4f8f0dc72c: |
    # Claude Code memory: all projects
    <!-- skillmem:copy v=1 c59c4be1 rules/edited.md -->
    <!-- skillmem:copy v=1 042fe575 rules/deleted.md -->
    <!-- skillmem:copy v=1 573dd2aa CLAUDE.md -->

    - [`CLAUDE.md`](CLAUDE.md)
    - [`rules/deleted.md`](rules/deleted.md)
    - [`rules/edited.md`](rules/edited.md)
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
  .config/skillmem/memory/.skillmem/objects/d7870cdadd1ac3b46461cce0776275aeb54f15f19338e597fafd0f277b1f0070: |
    # Memory
  .config/skillmem/memory/.skillmem/objects/db7f5f0a9b4b44c343937fd798f80d2d8d4a7a26717afa5f9f37b26a670b7ea6: |
    Use vim.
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
    - Status: retired on 2026-12-31
    <!-- lesson-id: 289300a -->
  .config/skillmem/memory/claude-code/_global/CLAUDE.md: |
    Answer briefly.
  .config/skillmem/memory/claude-code/_global/INDEX.md: |
    # Claude Code memory: all projects
    <!-- skillmem:copy v=1 c59c4be1 rules/edited.md -->
    <!-- skillmem:copy v=1 042fe575 rules/deleted.md -->
    <!-- skillmem:copy v=1 573dd2aa CLAUDE.md -->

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
  .local/state/skillmem/git/@SHOP_KEY@/config: "[core]\n\trepositoryformatversion = 0\n\tfileMode = false\n\tbare = false\n\tworktree = @HOME@/shop/memory\n[skillmem]\n\tformat = 1\n\turl = @HOME@/remote.git\n\
    [remote \"origin\"]\n\tfetch = +refs/heads/*:refs/remotes/origin/*\n\turl = @HOME@/remote.git\n[branch \"main\"]\n\tremote = origin\n\tmerge = refs/heads/main\n"
  .local/state/skillmem/git/@SHOP_KEY@/index: !!binary |
    RElSQwAAAAIAAAAKazXIQwRm3cFrNchDANNWwwAA/gAAJQKvAACBpAAAAAAAAAAAAAAAZWmBdxFM
    DfE6/skaZ5UGXSVImqRMAAhJTkRFWC5tZAAAazXIRBAVlpZrNchEDXYzmAAA/gAAJQLDAACBpAAA
    AAAAAAAAAAAA5KTSKmzxMtjPRV0ebm6UzRJH6AzFAApMRUFSTkVELm1kAAAAAAAAAABrNchEEGQ4
    cms1yEQO5GmXAAD+AAAlAsQAAIGkAAAAAAAAAAAAAAEqpXM+9+7H4E1s5ZK1HunnLdTPKJ0AEkxF
    QVJORUQucmV0aXJlZC5tZAAAAAAAAAAAazXIQwRm3cFrNchDAU1owwAA/gAAJQKxAACBpAAAAAAA
    AAAAAAAAEJVSckmTI90upgXfFuDP5yc8tx93AB1jbGF1ZGUtY29kZS9fZ2xvYmFsL0NMQVVERS5t
    ZAAAAAAAazXIQwSP0+hrNchDAcd6wgAA/gAAJQKyAACBpAAAAAAAAAAAAAABJhAcQhX2wJmh2r+5
    qL11dp5WocUOABxjbGF1ZGUtY29kZS9fZ2xvYmFsL0lOREVYLm1kAAAAAAAAazXIQwSj5sFrNchD
    AgSDwgAA/gAAJQKzAACBpAAAAAAAAAAAAAAACcnIGZZxk1HC/hFThonRdtrwTRhXACRjbGF1ZGUt
    Y29kZS9fZ2xvYmFsL3J1bGVzL2RlbGV0ZWQubWQAAAAAAABrNchDBOYl12s1yEMCQYzCAAD+AAAl
    ArQAAIGkAAAAAAAAAAAAAAAKo7oPQYfDNujwt+YnD8/L5BmL+BQAI2NsYXVkZS1jb2RlL19nbG9i
    YWwvcnVsZXMvZWRpdGVkLm1kAAAAAAAAAGs1yEMNbSEsazXIQw1tISwAAP4AACUCtQAAgaQAAAAA
    AAAAAAAAAAsb6ZV4wgCAYXkE84FMDIDSl/qIdgAGZGF5Lm1kAAAAAGs1yEME5iXXazXIQwOvwsEA
    AP4AACUCtwAAgaQAAAAAAAAAAAAAAAmMTmvUKfAmSO7uKaDNEq9se2BZOQAJdW5zZW50Lm1kAGs1
    yEME5iXXazXIQwOvwsEAAP4AACUCuAAAgaQAAAAAAAAAAAAAAB95gXOOirQgJUqBXcOPopwQHzf5
    TgAJ5Y+R5biDLm1kAFRSRUUAAAB8ADEwIDEKwEm8qBToYg/5KOBrTApUOMq0p6pjbGF1ZGUtY29k
    ZQA0IDEKoxWlKCUfflmKeCtBek0GMuyNRZlfZ2xvYmFsADQgMQp7V8kijUH0rK9sjVC6QNUMPFvc
    U3J1bGVzADIgMAoyaDPGQyAJWL0kDN/DOzuHnDyxSSZMbmeimqFvrn0cvl9vJdFLTyBV
  .local/state/skillmem/git/@SHOP_KEY@/info/attributes: |
    * -text -filter -ident -working-tree-encoding
  .local/state/skillmem/git/@SHOP_KEY@/logs/HEAD: "0000000000000000000000000000000000000000 6c6948bf3b0cac683403e1ad3353f3cdd8af104c skillmem <skillmem@localhost> 1798686787 +0000\tskillmem sync\n6c6948bf3b0cac683403e1ad3353f3cdd8af104c\
    \ db550aae11fdc97a08e0691cd76a1c625f907e81 skillmem <skillmem@localhost> 1798686789 +0000\tskillmem sync\n"
  .local/state/skillmem/git/@SHOP_KEY@/logs/refs/heads/main: "0000000000000000000000000000000000000000 6c6948bf3b0cac683403e1ad3353f3cdd8af104c skillmem <skillmem@localhost> 1798686787 +0000\tskillmem sync\n\
    6c6948bf3b0cac683403e1ad3353f3cdd8af104c db550aae11fdc97a08e0691cd76a1c625f907e81 skillmem <skillmem@localhost> 1798686789 +0000\tskillmem sync\n"
  .local/state/skillmem/git/@SHOP_KEY@/logs/refs/remotes/origin/main: "0000000000000000000000000000000000000000 6c6948bf3b0cac683403e1ad3353f3cdd8af104c skillmem <skillmem@localhost> 1798686786 +0000\t\
    fetch --quiet --prune --no-tags --no-recurse-submodules --no-write-fetch-head -- origin +refs/heads/*:refs/remotes/origin/*: storing head\n6c6948bf3b0cac683403e1ad3353f3cdd8af104c db550aae11fdc97a08e0691cd76a1c625f907e81\
    \ skillmem <skillmem@localhost> 1798686789 +0000\tupdate by push\n"
  .local/state/skillmem/git/@SHOP_KEY@/objects/10/1c4215f6c099a1dabfb9a8bd75769e56a1c50e: !!binary |
    eAFLyslPUjCyNGFQVnDOSSxNSVVwzgcSuam5+UWVVgqJOTkKBUX5WanJJcVcNoq6ugrF2Zk5OUBp
    q+T8gkqFMltDhWRTy2STpFRDhaLSnNRi/dSUzJLUFL3cFAVdXTtcegxMjNJSTc1NoXpSUnNSCWsy
    NTdOSTFKTFRw9nEMdXGFWcGlqxCdABdKiNWAszXBUhBnIawAqkAXQlYIdz9cHVxEkwsAd9dgEQ==
  .local/state/skillmem/git/@SHOP_KEY@/objects/11/2094b87f9d0797d8055742e016123a57cf5313: !!binary |
    eAFLyslPUjBnUFZwz89L5QIAHnEDzQ==
  .local/state/skillmem/git/@SHOP_KEY@/objects/1b/e99578c20080617904f3814c0c80d297fa8876: !!binary |
    eAFLyslPUjA0ZFBWCClNLU5JrCzmAgA4IAXB
  .local/state/skillmem/git/@SHOP_KEY@/objects/32/6833c643200958bd240cdfc33b3b879c3cb149: !!binary |
    eAErKUpNVTA3ZTA0MDAzMVFISc1JLUlN0ctNYTh5QnJa4eTAQ/8Eg9s6L5bd+uArEQ5VlZqSCVW0
    eBe/Y/thsxcftj9T5z9/+olk9w8RAPtpIbo=
  .local/state/skillmem/git/@SHOP_KEY@/objects/40/1e39771473a1511e4f8c496cad483826bb7b8f: !!binary |
    eAErKUpNVTAyNWUwNDAwMzFR8PRzcY3Qy01hyGwsF/Th/Wj176RU+lS2WFWPWUt8oGp8XB2D/Fxd
    QKr+2+drsV/uY7bqnOdXn9r12PHw2jgTAyBQSM5JLE1J1U3OT0llWCy6VENVvi6yq0LbscqXzehN
    r+tMqFkpiZUgc2bHltilVjDM2hG2cm13Ra5ryX6VIqiK9Py8VJASQYUpO+rnsk+/wRru9EBMyCr8
    fLAwVElpXnFqXglIUY9f9hXND2oe795pLjgrtD6nOiHSEqroaf/EpzuaQYoqG4v7urYoqHo1xh7u
    XzRHQN78px8ALKNelg==
  .local/state/skillmem/git/@SHOP_KEY@/objects/69/8177114c0df13afec91a6795065d25489aa44c: !!binary |
    eAFLyslPUjA0MGRQVvBNzc0vquTi0lWI9kktLs7PK47V8HF1DPJzddHLTdEEiTvnJJampCo45wOJ
    XLByK4XEnByFgqL8rNTkEqCGZLAK3WSgCv34dKDhiTn6nn4urhFgIwBnRyNd
  .local/state/skillmem/git/@SHOP_KEY@/objects/6c/6948bf3b0cac683403e1ad3353f3cdd8af104c: !!binary |
    eAGVUb1OwzAQZvZT3I5CauLaToUQEcmAVHUAIbEhx3dtI5xYSpwhMw+AeBteqO9BKS2BJRI33ffd
    9zOc9XVdBRAyPQstEYgZpyRViguVGD7nnMRaW5FKa1DoRF/KslSlXjPTh61voXupnKuphqvTduO8
    NW7ru3ANXKVaaqn0HM5n+2H2UBfo30aWIcLdKi+eLmoE0yCkUPuWGIvA/Dod4bLI7ldFvtceCetM
    jxRZjxQ/b5wvjYtvl9ljXkxrTpUTMW3vqIuRHAXC6bRvKWH1R4lmGG0b39CI+qajJox49/a++3j9
    wuxhaGxU4QKURJLGiANDGJXD4uct7BMk5Jl5
  .local/state/skillmem/git/@SHOP_KEY@/objects/79/81738e8ab420254a815dc38fa29c101f37f94e: !!binary |
    eAFLyslPUjA2ZFBWeNo/8emOZl4uXq4nOxrA1K4eCK+TlwsAFEQNmA==
  .local/state/skillmem/git/@SHOP_KEY@/objects/7b/57c9228d41f4acaf6c8d50ba40d50c3c5bdc53: !!binary |
    eAErKUpNVTA0MGUwNDAwMzFRcPZxDHVx1ctNYZgaVOQ5Wfmu3jLW+2IPzj9Xt9kuXw5V5Onn4hoB
    UiMg4yT67cDMhbf271yxt7RsXtjCo3wmBkCgUFSak1rMYJRhfMxZgTNirwrP/cPW1u1zbDZ6AgCc
    qyjj
  .local/state/skillmem/git/@SHOP_KEY@/objects/8c/4e6bd429f02648eeee29a0cd12af6c7b605939: !!binary |
    eAFLyslPUrBkUFYIzStOzSvhAgAotATD
  .local/state/skillmem/git/@SHOP_KEY@/objects/95/5272499323dd2ea605df16e0cfe7273cb71f77: !!binary |
    eAFLyslPUjA0Y3DMKy5PLVJIKspMTcup1OMCAGH2B9w=
  .local/state/skillmem/git/@SHOP_KEY@/objects/9b/5d743e6578009ab856a9ad8b786d4574bf2472: !!binary |
    eAFLyslPUjA0YFBW8M3PS0msLOYCADGjBUk=
  .local/state/skillmem/git/@SHOP_KEY@/objects/a3/15a528251f7e598a782b417a4d0632ec8d4599: !!binary |
    eAErKUpNVTA2YTAxAAKF+PSc/KTEHIbq8JNKvY5f1qzP6Q3Y5XCVxyb6TjAAKawP4A==
  .local/state/skillmem/git/@SHOP_KEY@/objects/a3/ba0f4187c336e8f0b7e6270fcfcbe4198bf814: !!binary |
    eAFLyslPUjA0YAgtTlUoSUwq1uMCADSWBVA=
  .local/state/skillmem/git/@SHOP_KEY@/objects/a4/d22a6cf132d8cf455d1e6e6e94cd1247e80cc5: !!binary |
    eAFLyslPUjAysmBQVvBJLS7Ozyvm4lJWVni+Z/LTtTNe7G9/Nmf+i2WNT7sWvJzV/2zOrmdd0552
    reDi0lVwSSxJtVIwMjAy0zUw1jU0AQo55+eVpFaUWCk8m7rledPOZ9O3QYx5OqEHyIYY9n5Pz7Op
    G571rnu6a/KLRaufdU5+tnvh44YmiPbknNLizPw8K4Xnu2cqBKWmZBYrPJ/VohAS4qMAdMKTHV0K
    hgaqICFk10B0u5ZlpqTmJQPdFFSaB1SmBzExDSaak1/OBQCqWHDp
  .local/state/skillmem/git/@SHOP_KEY@/objects/a5/733ef7eec7e04d6ce592b51ee9e72dd4cf289d: !!binary |
    eAE9UMtOwzAQ5OyvGJQrjvJAKI1aJFQ4cEPlB5rHprHqrCV70/TzMU3hOjM7j22ta1FsqocEBxLj
    qYelEBwHpbaPWiOcjbUTTWh8N5oLPWFwfmoEeYq3E7GEyBDYCU6RZshoAgZjKYXWr0olCb4Mw8/D
    oJTGeyNUo8iKF52VOn+O0N6x0FVq7D/RencmOEYDpiVeRZ9V0tk5GMf1vxsWIyN2O0T3o7hratgc
    f8UfF9MTdzHmMDOq+/3wB1q3RNG3NDKHGv6+OkbeSuWFLvN1+voIbfrYt9qUWdbcFv0ALTlc8w==
  .local/state/skillmem/git/@SHOP_KEY@/objects/c0/49bca814e8620ff928e06b4c0a5438cab4a7aa: !!binary |
    eAErKUpNVTAyM2MwNDAwMzFR8PRzcY3Qy01hyGwsF/Th/Wj176RU+lS2WFWPWUt8oGp8XB2D/Fxd
    QKqWXNLK+Wh047xrrFxe3pSzQu4veI6iqSpKLcksSk0BqV5abPf93fEHvjlPJ22Ve/lc98p5jbkm
    BkCgkJyTWJqSqpucn5LKsFh0qYaqfF1kV4W2Y5Uvm9GbXteZUDNTEitB5ki/nFpxiKEhsZLlc6MP
    T8Ol6b86yqAqSvOKU/NKQIp6/LKvaH5Q83j3TnPBWaH1OdUJkZZQRU/7Jz7d0QxSVNlY3Ne1RUHV
    qzH2cP+iOQLy5j/9AFIqaEU=
  .local/state/skillmem/git/@SHOP_KEY@/objects/c9/c81996719351c2fe11538689d176daf04d1857: !!binary |
    eAFLyslPUrBkCC1OVSjLzNXjAgArOgTK
  .local/state/skillmem/git/@SHOP_KEY@/objects/db/550aae11fdc97a08e0691cd76a1c625f907e81: !!binary |
    eAGVkMFOwzAQRDn7K3yHICd2HbtCCCR6QxxAfMB6d91GOEmVuof8PSaFVkJc2NPOaPZpNTj2fZel
    9u1VnpglKuMDgqsNO9uoGH3jWNlgUMHKaIcQDLQAYg8TD1latN64EHVQCGidNkpzDaT1SkeNRA5i
    rQwKOObdOMnDR5dSz728+9ke0oiQduMh38u69c462zovr1UZgct7mf99KN73BJnl8+bx9WXzdNvT
    jQSis544dxPT4h9PUYJ5kcSJy+V2HLhoISr5Hbiwivc37BI+0Yr+jXubB6w6WsuGS01NbMWXw1SF
    eX2uR3wCugB/fQ==
  .local/state/skillmem/git/@SHOP_KEY@/objects/ff/3f6f2a07d38e033a899e4e7f658ae341c3ad5e: !!binary |
    eAFLyslPUjA2t2BQVvBJLS7Ozyvm4lJWVgjIzFMoKk1L4+LSVXBJLEm1UjAyMDLTNTDWNTQBCjnn
    55WkVpRYKTh7KiQV5WenKuTnKSQq5KWWA3XlpOpBlCTnlBZn5udZwU1TKM8syVCwtVUAmp5Qkl+h
    l5mXmQBS7FqWmZKalwy0Jqg0T8ECqj8NJpiTXw521fM9k5+unfFif/uzOfNfLGt82rXg5az+Z3N2
    Peua9rRrBSG3Ppu65XnTzmfTt0GMeTqhB8iGGPZ+T8+zqRue9a57umvyi0Wrn3VOfrZ74eOGJjR/
    PN89UyEoNSWzWOH5rBaFkBAfBaATnuzoUjA0UAUJIbsGohvVY4YG2HwGAHABnlc=
  .local/state/skillmem/git/@SHOP_KEY@/refs/heads/main: |
    db550aae11fdc97a08e0691cd76a1c625f907e81
  .local/state/skillmem/git/@SHOP_KEY@/refs/remotes/origin/main: |
    db550aae11fdc97a08e0691cd76a1c625f907e81
  .local/state/skillmem/git/@SHOP_KEY@/skillmem-matched.json: '{"version": 1, "commit": "db550aae11fdc97a08e0691cd76a1c625f907e81", "time": 1798686789595538440, "held": {}, "host": [0, "[]", [""], [], {}]}'
  remote.git/HEAD: |
    ref: refs/heads/main
  remote.git/config: "[core]\n\trepositoryformatversion = 0\n\tfilemode = true\n\tbare = true\n"
  remote.git/objects/10/1c4215f6c099a1dabfb9a8bd75769e56a1c50e: !!binary |
    eAFLyslPUjCyNGFQVnDOSSxNSVVwzgcSuam5+UWVVgqJOTkKBUX5WanJJcVcNoq6ugrF2Zk5OUBp
    q+T8gkqFMltDhWRTy2STpFRDhaLSnNRi/dSUzJLUFL3cFAVdXTtcegxMjNJSTc1NoXpSUnNSCWsy
    NTdOSTFKTFRw9nEMdXGFWcGlqxCdABdKiNWAszXBUhBnIawAqkAXQlYIdz9cHVxEkwsAd9dgEQ==
  remote.git/objects/11/2094b87f9d0797d8055742e016123a57cf5313: !!binary |
    eAFLyslPUjBnUFZwz89L5QIAHnEDzQ==
  remote.git/objects/1b/e99578c20080617904f3814c0c80d297fa8876: !!binary |
    eAFLyslPUjA0ZFBWCClNLU5JrCzmAgA4IAXB
  remote.git/objects/32/6833c643200958bd240cdfc33b3b879c3cb149: !!binary |
    eAErKUpNVTA3ZTA0MDAzMVFISc1JLUlN0ctNYTh5QnJa4eTAQ/8Eg9s6L5bd+uArEQ5VlZqSCVW0
    eBe/Y/thsxcftj9T5z9/+olk9w8RAPtpIbo=
  remote.git/objects/37/919eda25f83fc87f8c790d81de7a6276b91589: !!binary |
    eAErKUpNVTAyNWUwNDAwMzFR8PRzcY3Qy01hyGwsF/Th/Wj176RU+lS2WFWPWUt8oGp8XB2D/Fxd
    QKr+2+drsV/uY7bqnOdXn9r12PHw2jgTAyBQSM5JLE1J1U3OT0llWCy6VENVvi6yq0LbscqXzehN
    r+tMqFkpiZUgc65+Xv8iw9o8na973ekJbzaIznA48A2qIj0/LxWkRFBhyo76uezTb7CGOz0QE7IK
    Px8sDFVSmlecmlcCUtTjl31F84Oax7t3mgvOCq3PqU6ItIQqeto/8emOZpCiysbivq4tCqpejbGH
    +xfNEZA3/+kHAFjOYRQ=
  remote.git/objects/40/1e39771473a1511e4f8c496cad483826bb7b8f: !!binary |
    eAErKUpNVTAyNWUwNDAwMzFR8PRzcY3Qy01hyGwsF/Th/Wj176RU+lS2WFWPWUt8oGp8XB2D/Fxd
    QKr+2+drsV/uY7bqnOdXn9r12PHw2jgTAyBQSM5JLE1J1U3OT0llWCy6VENVvi6yq0LbscqXzehN
    r+tMqFkpiZUgc2bHltilVjDM2hG2cm13Ra5ryX6VIqiK9Py8VJASQYUpO+rnsk+/wRru9EBMyCr8
    fLAwVElpXnFqXglIUY9f9hXND2oe795pLjgrtD6nOiHSEqroaf/EpzuaQYoqG4v7urYoqHo1xh7u
    XzRHQN78px8ALKNelg==
  remote.git/objects/42/35d0682a14f57c198f850524ba8563e7552f6f: !!binary |
    eAGVzkFqwzAQBdCudYrZlxTJkqWZUEruUHqA8cyImFpxcNSFb58QaPf9q8+HD0/W1uYOw0gvfTOD
    WCiQKQ9jxVgFS0Up5BWDWuE8lDxRGJHclTe7dMiSKeFU4+SFJWNMPlpgjXGMNYoqcg0+ieOffl43
    uH3Py9KswftvOy2r8HJeb/0DQiHMmB8GePWPOHnyuv376L6uyt1AeX9r6tznfpHDrEdIQ8iJAj4X
    08O0H/9Q7g5Vd1KQ
  remote.git/objects/69/8177114c0df13afec91a6795065d25489aa44c: !!binary |
    eAFLyslPUjA0MGRQVvBNzc0vquTi0lWI9kktLs7PK47V8HF1DPJzddHLTdEEiTvnJJampCo45wOJ
    XLByK4XEnByFgqL8rNTkEqCGZLAK3WSgCv34dKDhiTn6nn4urhFgIwBnRyNd
  remote.git/objects/6c/6948bf3b0cac683403e1ad3353f3cdd8af104c: !!binary |
    eAGVUb1OwzAQZvZT3I5CauLaToUQEcmAVHUAIbEhx3dtI5xYSpwhMw+AeBteqO9BKS2BJRI33ffd
    9zOc9XVdBRAyPQstEYgZpyRViguVGD7nnMRaW5FKa1DoRF/KslSlXjPTh61voXupnKuphqvTduO8
    NW7ru3ANXKVaaqn0HM5n+2H2UBfo30aWIcLdKi+eLmoE0yCkUPuWGIvA/Dod4bLI7ldFvtceCetM
    jxRZjxQ/b5wvjYtvl9ljXkxrTpUTMW3vqIuRHAXC6bRvKWH1R4lmGG0b39CI+qajJox49/a++3j9
    wuxhaGxU4QKURJLGiANDGJXD4uct7BMk5Jl5
  remote.git/objects/79/81738e8ab420254a815dc38fa29c101f37f94e: !!binary |
    eAFLyslPUjA2ZFBWeNo/8emOZl4uXq4nOxrA1K4eCK+TlwsAFEQNmA==
  remote.git/objects/7b/57c9228d41f4acaf6c8d50ba40d50c3c5bdc53: !!binary |
    eAErKUpNVTA0MGUwNDAwMzFRcPZxDHVx1ctNYZgaVOQ5Wfmu3jLW+2IPzj9Xt9kuXw5V5Onn4hoB
    UiMg4yT67cDMhbf271yxt7RsXtjCo3wmBkCgUFSak1rMYJRhfMxZgTNirwrP/cPW1u1zbDZ6AgCc
    qyjj
  remote.git/objects/8c/4e6bd429f02648eeee29a0cd12af6c7b605939: !!binary |
    eAFLyslPUrBkUFYIzStOzSvhAgAotATD
  remote.git/objects/95/5272499323dd2ea605df16e0cfe7273cb71f77: !!binary |
    eAFLyslPUjA0Y3DMKy5PLVJIKspMTcup1OMCAGH2B9w=
  remote.git/objects/9b/5d743e6578009ab856a9ad8b786d4574bf2472: !!binary |
    eAFLyslPUjA0YFBW8M3PS0msLOYCADGjBUk=
  remote.git/objects/a3/15a528251f7e598a782b417a4d0632ec8d4599: !!binary |
    eAErKUpNVTA2YTAxAAKF+PSc/KTEHIbq8JNKvY5f1qzP6Q3Y5XCVxyb6TjAAKawP4A==
  remote.git/objects/a3/ba0f4187c336e8f0b7e6270fcfcbe4198bf814: !!binary |
    eAFLyslPUjA0YAgtTlUoSUwq1uMCADSWBVA=
  remote.git/objects/a4/d22a6cf132d8cf455d1e6e6e94cd1247e80cc5: !!binary |
    eAFLyslPUjAysmBQVvBJLS7Ozyvm4lJWVni+Z/LTtTNe7G9/Nmf+i2WNT7sWvJzV/2zOrmdd0552
    reDi0lVwSSxJtVIwMjAy0zUw1jU0AQo55+eVpFaUWCk8m7rledPOZ9O3QYx5OqEHyIYY9n5Pz7Op
    G571rnu6a/KLRaufdU5+tnvh44YmiPbknNLizPw8K4Xnu2cqBKWmZBYrPJ/VohAS4qMAdMKTHV0K
    hgaqICFk10B0u5ZlpqTmJQPdFFSaB1SmBzExDSaak1/OBQCqWHDp
  remote.git/objects/a5/733ef7eec7e04d6ce592b51ee9e72dd4cf289d: !!binary |
    eAE9UMtOwzAQ5OyvGJQrjvJAKI1aJFQ4cEPlB5rHprHqrCV70/TzMU3hOjM7j22ta1FsqocEBxLj
    qYelEBwHpbaPWiOcjbUTTWh8N5oLPWFwfmoEeYq3E7GEyBDYCU6RZshoAgZjKYXWr0olCb4Mw8/D
    oJTGeyNUo8iKF52VOn+O0N6x0FVq7D/RencmOEYDpiVeRZ9V0tk5GMf1vxsWIyN2O0T3o7hratgc
    f8UfF9MTdzHmMDOq+/3wB1q3RNG3NDKHGv6+OkbeSuWFLvN1+voIbfrYt9qUWdbcFv0ALTlc8w==
  remote.git/objects/c0/49bca814e8620ff928e06b4c0a5438cab4a7aa: !!binary |
    eAErKUpNVTAyM2MwNDAwMzFR8PRzcY3Qy01hyGwsF/Th/Wj176RU+lS2WFWPWUt8oGp8XB2D/Fxd
    QKqWXNLK+Wh047xrrFxe3pSzQu4veI6iqSpKLcksSk0BqV5abPf93fEHvjlPJ22Ve/lc98p5jbkm
    BkCgkJyTWJqSqpucn5LKsFh0qYaqfF1kV4W2Y5Uvm9GbXteZUDNTEitB5ki/nFpxiKEhsZLlc6MP
    T8Ol6b86yqAqSvOKU/NKQIp6/LKvaH5Q83j3TnPBWaH1OdUJkZZQRU/7Jz7d0QxSVNlY3Ne1RUHV
    qzH2cP+iOQLy5j/9AFIqaEU=
  remote.git/objects/c9/c81996719351c2fe11538689d176daf04d1857: !!binary |
    eAFLyslPUrBkCC1OVSjLzNXjAgArOgTK
  remote.git/objects/d5/f3afe8683b37670e8baecb90ecb0159840c0f6: !!binary |
    eAFLyslPUjA0YlBWCMkoLSpOSaws5gIAPuoGNw==
  remote.git/objects/db/550aae11fdc97a08e0691cd76a1c625f907e81: !!binary |
    eAGVkMFOwzAQRDn7K3yHICd2HbtCCCR6QxxAfMB6d91GOEmVuof8PSaFVkJc2NPOaPZpNTj2fZel
    9u1VnpglKuMDgqsNO9uoGH3jWNlgUMHKaIcQDLQAYg8TD1latN64EHVQCGidNkpzDaT1SkeNRA5i
    rQwKOObdOMnDR5dSz728+9ke0oiQduMh38u69c462zovr1UZgct7mf99KN73BJnl8+bx9WXzdNvT
    jQSis544dxPT4h9PUYJ5kcSJy+V2HLhoISr5Hbiwivc37BI+0Yr+jXubB6w6WsuGS01NbMWXw1SF
    eX2uR3wCugB/fQ==
  remote.git/objects/e6/3f2c6290a0989a4ecd76abcddef1b310519fe3: !!binary |
    eAGVkM1OwzAQhDn7KXyHItvxb4QQSPQGHOAJ1t51GzU/Veoe8vakgRYJuLCnndHMJ+2moeuawrVR
    V2Uk4knoEBN4qclbJXIOypOwUScBRlc+QdTgANgeRurnoqoMCusVSJ2NSzL47I0wSkfwxlbkjFHZ
    5nMeozECgKTMmIIDcaIHmdBZkMkqk4Nw5CWDY9kOIz/smrbtqON35+2hHRK02+FQ7rl0wVtvXaj4
    tZiHpeWcQv8ushcaN1Tz4x6hEH9eP769rp9uO7zhgHjRI5VmJFz8ryjCtEiklubmZuhp1oytfrNm
    72/Yd/iTNuufuPepT6sGax4xA2HQ7OQQruJUX77EPgBseo7Y
  remote.git/objects/ff/3f6f2a07d38e033a899e4e7f658ae341c3ad5e: !!binary |
    eAFLyslPUjA2t2BQVvBJLS7Ozyvm4lJWVgjIzFMoKk1L4+LSVXBJLEm1UjAyMDLTNTDWNTQBCjnn
    55WkVpRYKTh7KiQV5WenKuTnKSQq5KWWA3XlpOpBlCTnlBZn5udZwU1TKM8syVCwtVUAmp5Qkl+h
    l5mXmQBS7FqWmZKalwy0Jqg0T8ECqj8NJpiTXw521fM9k5+unfFif/uzOfNfLGt82rXg5az+Z3N2
    Peua9rRrBSG3Ppu65XnTzmfTt0GMeTqhB8iGGPZ+T8+zqRue9a57umvyi0Wrn3VOfrZ74eOGJjR/
    PN89UyEoNSWzWOH5rBaFkBAfBaATnuzoUjA0UAUJIbsGohvVY4YG2HwGAHABnlc=
  remote.git/refs/heads/main: |
    e63f2c6290a0989a4ecd76abcddef1b310519fe3
  shop/.git/HEAD: |
    ref: refs/heads/main
  shop/.git/config: "[core]\n\trepositoryformatversion = 0\n\tfilemode = true\n\tbare = false\n\tlogallrefupdates = true\n"
  shop/.skillmem.yml: |
    dir: memory
  shop/memory/.skillmem/.gitignore: |
    *
  shop/memory/.skillmem/history.jsonl: |2-

    {"format":1,"id":"6f2df1290e","time":"2026-12-31T03:13:07.067490+00:00","reason":"sync","summary":"sync 10 files from another machine","steps":[["INDEX.md",null,"438cddf3a14136e851036c1a9e69ae0d949c6a1787987eb11a2491a57209fad0",null,null],["LEARNED.md",null,"6756f54007a4df5e6c38a5e5325e559781858f8876204f522bf916ebfdc5a227",null,null],["claude-code/_global/CLAUDE.md",null,"52bd17ef067fd3034042529f735207b3473b31f39a39e40c941526645d353108",null,null],["claude-code/_global/INDEX.md",null,"5b88c6979788c66b0de73798bd0997c19e338c0b54bca214771a4a4f8f0dc72c",null,null],["claude-code/_global/rules/deleted.md",null,"db7f5f0a9b4b44c343937fd798f80d2d8d4a7a26717afa5f9f37b26a670b7ea6",null,null],["claude-code/_global/rules/edited.md",null,"2d812d6fdf8ecb4d6d131cf2d3f289294aa941e08ff5776bfab097cae4a099ac",null,null],["day.md",null,"f1b2c114f7c34381dbed458c79c66be94360c25f354d66e1b6431bf776bf9fb0",null,null],["gone.md",null,"179bbd94af11271d3a62e9aae6dd5527305d5950292f8639d66b30958cb8c48b",null,null],["unsent.md",null,"2c1d6b1902e28c0259d8141c36398f5254b3e295dec40cf36dd69b0f565ecd0e",null,null],["\u53d1\u5e03.md",null,"8d795d31538e6d579ac97e7866d1b7bb69704832f29f568d729994594713687a",null,null]],"rename":null,"created":["claude-code","claude-code/_global","claude-code/_global/rules"],"vacated":[],"undoes":null,"undoable":true,"tool":null}
    {"format":1,"id":"125d1993ab","time":"2026-12-31T03:13:08.273091+00:00","reason":"lesson","summary":"lesson retire 289300a in LEARNED.md","steps":[["LEARNED.md","6756f54007a4df5e6c38a5e5325e559781858f8876204f522bf916ebfdc5a227","20a04b8db4fa776a4fe6d11ce0304f9356b21941e774473f544e34602de2f8b2",420,null],["LEARNED.retired.md",null,"3c9ddfc0a93435d4ff6169336194b30f7ed18aafb1f1c1a4da46d4ea8dafbe47",null,null]],"rename":null,"created":[],"vacated":[],"undoes":null,"undoable":true,"tool":null}
  shop/memory/.skillmem/lock: ''
  shop/memory/.skillmem/matched.json: '{"version": 1, "commit": "db550aae11fdc97a08e0691cd76a1c625f907e81", "time": 1798686789595538440, "held": {}, "host": [0, "[]", [""], [], {}]}'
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
  shop/memory/.skillmem/objects/3c9ddfc0a93435d4ff6169336194b30f7ed18aafb1f1c1a4da46d4ea8dafbe47: |
    # Retired lessons

    <!-- skillmem archive, format 1. Agents are not given this file. -->

    ## Pin ruff

    - Date: 2026-03-14
    - Context: CI broke on a new rule.
    - Conclusion: Pin ruff with == in `tox.ini`.
    - Evidence: Run 8.
    - Confidence: low
    - Status: retired on 2026-12-31
    <!-- lesson-id: 289300a -->
  shop/memory/.skillmem/objects/438cddf3a14136e851036c1a9e69ae0d949c6a1787987eb11a2491a57209fad0: |
    # Memory

    - [Lessons](LEARNED.md)
    - [Claude Code memory: all projects](claude-code/_global/INDEX.md)
  shop/memory/.skillmem/objects/52bd17ef067fd3034042529f735207b3473b31f39a39e40c941526645d353108: |
    Answer briefly.
  shop/memory/.skillmem/objects/5b88c6979788c66b0de73798bd0997c19e338c0b54bca214771a4a4f8f0dc72c: |
    # Claude Code memory: all projects
    <!-- skillmem:copy v=1 c59c4be1 rules/edited.md -->
    <!-- skillmem:copy v=1 042fe575 rules/deleted.md -->
    <!-- skillmem:copy v=1 573dd2aa CLAUDE.md -->

    - [`CLAUDE.md`](CLAUDE.md)
    - [`rules/deleted.md`](rules/deleted.md)
    - [`rules/edited.md`](rules/edited.md)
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
  shop/memory/.skillmem/objects/db7f5f0a9b4b44c343937fd798f80d2d8d4a7a26717afa5f9f37b26a670b7ea6: |
    Use vim.
  shop/memory/.skillmem/objects/f1b2c114f7c34381dbed458c79c66be94360c25f354d66e1b6431bf776bf9fb0: |
    # Mondays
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
    - Status: retired on 2026-12-31
    <!-- lesson-id: 289300a -->
  shop/memory/claude-code/_global/CLAUDE.md: |
    Answer briefly.
  shop/memory/claude-code/_global/INDEX.md: |
    # Claude Code memory: all projects
    <!-- skillmem:copy v=1 c59c4be1 rules/edited.md -->
    <!-- skillmem:copy v=1 042fe575 rules/deleted.md -->
    <!-- skillmem:copy v=1 573dd2aa CLAUDE.md -->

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
