import random
import string

import pytest

from skillmem.detect.secrets import MASK, find_secrets, mask_secrets

CHANCE = random.Random(7)


def generated(length, alphabet=string.ascii_letters + string.digits):
    return "".join(CHANCE.choices(alphabet, k=length))


def pem(body, newline="\n"):
    return newline.join(("-----BEGIN RSA PRIVATE" + " KEY-----", *body, "-----END RSA PRIVATE KEY-----"))


TOKENS = [
    "ghp_" + generated(36),
    "github_pat_" + generated(22) + "_" + generated(59),
    "glpat-" + generated(20),
    "AKIA" + generated(16, string.ascii_uppercase + "234567"),
    "sk-ant-api03-" + generated(40) + "-_" + generated(50),
    "sk-proj-" + generated(60),
    "sk-" + generated(32, "0123456789abcdef"),
    "AIza" + generated(35),
    "xoxb-" + generated(12, string.digits) + "-" + generated(24),
    "sk_live_" + generated(24),
    "hf_" + generated(34),
    ".".join(("eyJ" + generated(30), "eyJ" + generated(40), generated(43))),
]


@pytest.mark.parametrize("token", TOKENS, ids=lambda token: token[:6])
@pytest.mark.parametrize(
    "template", ["{}", "令牌是{}。", "```\nexport KEY='{}'\n```", "https://x:{}@example.com/"]
)
def test_a_token_is_found_by_its_format(token, template):
    assert mask_secrets(template.format(token)) == template.format(MASK)


@pytest.mark.parametrize(
    ("template", "value"),
    [
        ("DB_PASSWORD={}", "k9#Vq2xLm7"),
        ("- **Password:** `{}`.", "Tr0ub4dor&3"),
        ("数据库密码：{}，不要外传", "Zx8kQ2mw9L"),
        ('"api_key": "{}",', generated(32, "0123456789abcdef")),
        ("aws_secret_access_key = {}", generated(19) + "/" + generated(20)),
        ("Authorization: Bearer {}", generated(40)),
        ("postgres://app:{}@db.example.com/shop", "w7Hq2LzP9x"),
        ("https://example.com/?token={}&page=2", generated(27)),
        ("https://hooks.slack.com/services/T01/B02/{}", generated(24)),
        ("postgres://app:{}@db.example.com/shop", "TCxtWzphTnTRtego"),
        ("curl -s -u admin:{} https://example.com", "mT4IB6QeTrVNUWeq"),
        ("mysql -uroot -p{} shop", "lgjd6n2B2cdOf6"),
        ("deploy --token {} --now", generated(32)),
        ("| API key | {} |", generated(32)),
        ("The staging password is {}.", "in9joUbgqjEX8gzP"),
        ("The staging password is {}.", "Tr0ub4dor&3"),
        ("The password for the old NAS has been changed to `{}` (twice).", "Winter2031"),
        ("Sign in (password {}) first.", "k3Jq9xW2"),
        ("Enter {} as the root password.", "plum5820"),
        ("root 密码改成了 {}。", "Xk9mPq2vLw7z"),
        ("口令（測試）已經換成「{}」", "plum5820"),
        ("sshpass -p {} ssh db", "Xk9mPq2vLw7z"),
        ("redis-cli -n 2 -a '{}'", "plum5820"),
        ("docker login -u ci -p {}", "plum5820"),
        ("tool --password {}", "plum5820"),
        ("DB_PASSWORD={}", "plum5820"),
        ("MYSQL_PWD={}", "plum5820"),
        ("CREATE USER app IDENTIFIED BY '{}';", "plum5820"),
        ("password: {}", "Gravel7-oyster-lantern"),
        ("password: {}", "hunter2"),
        ("My database password is {}.", "hunter2"),
        ("**Password**: `{}`", "admin123"),
        ("数据库密码是{}，端口 14821", "4821"),
        ("| password | {} |", "t!ger"),
        ("sshpass -p {} ssh db", "x7k2"),
        ("tool --password {}", "sunshine1"),
        ("password: {}\r\nport: 22", "swordfish"),
        ('The wifi password is "{}".', "sunshine"),
        ("DB_PASSWORD_PROD={}", "P@ssw0rd"),
        ("__Password__ → _{}_", "Käse12"),
        ("password:\xa0\x1b[1m{}\x1b[0m", "blue-fish7"),
        ("<password>{}</password>", "s3cr3t"),
        ("{{'user': 'bob', 'pass': '{}'}}", "hunter2"),
        ("Log in with password {} first.", "hunter2"),
        *(
            (form, "hunter2")
            for form in ("Password [prod]: {}", "password for bob = {}", "The root pw is {}")
        ),
        *((form, "hunter2") for form in ("Use {} as the password.", "The password, by the way, is just {}")),
        *(
            (form, "zx81ab")
            for form in ("密码【{}】", "密码默认是{}", "密码请用 {}", "密码如下：{}", "用{}作为密码")
        ),
        ("账号/密码：root / {}", "abc123"),
        *(("password: {}", value) for value in ("hunter-2", "My-dog-99", "qwe.123", "p@ss-1", "Sa-2019")),
        *((form, "Aa-1234") for form in ("密码：{}", "sshpass -p {} ssh db", "The wifi password is {}.")),
        *((form, "hunter2") for form in ("p/w: {}", "PSW: {}", "pswd={}", "pass phrase: {}", "pw：{}")),
        ("密码＝{}", "ｈｕｎｔｅｒ２"),
        ("Password:\n\n```\n{}\n```", "hunter2"),
        (
            "| User | 密码 | Host |\r\n|---|---|---|\r\n| a1b2 | vault | db1 |\r\n| bob | `{}` | db22 |",
            "k9x2",
        ),
        ("postgres://bob:{}@db.internal/app", "hunter2"),
        ("mysql -u root -p{}", "123456"),
        ("CREATE USER bob WITH PASSWORD '{}';", "hunter2"),
        ("bot 9946697823:{}", "AA" + generated(33)),
    ],
)
def test_a_value_is_found_by_its_label(template, value):
    assert mask_secrets(template.format(value)) == template.format(MASK)


@pytest.mark.parametrize("template", ['"log": "ok\\n{}"', "?next=a%3D{}"])
@pytest.mark.parametrize("escape", ["_", "\\_"])
def test_a_token_is_found_among_escapes(template, escape):
    for token in TOKENS[:2]:
        assert mask_secrets(template.format(token.replace("_", escape))) == template.format(MASK)


def test_a_found_value_is_masked_wherever_it_stands():
    template = "Type {0} at the prompt.\n\npassword: {0}\n"
    assert mask_secrets(template.format("Zq8vL2mWx94k")) == template.format(MASK)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\n> ", "\n    ", "\\n"])
def test_a_private_key_is_masked_whole_and_lines_stay(newline):
    body = [generated(64), generated(64), generated(9) + "="]
    text = f"before\n{pem(body, newline)}\nafter"
    masked = mask_secrets(text)
    assert [secret.kind for secret in find_secrets(text)] == ["private key"]
    assert not any(line in masked for line in body)
    assert (masked.count("\n"), masked[:7], masked[-6:]) == (text.count("\n"), "before\n", "\nafter")


@pytest.mark.parametrize(
    "text",
    [
        "ghp_" + "x" * 36,
        "AKIAIOSFODNN7" + "EXAMPLE",
        "aws_secret_access_key = wJalrXUtnFEMI/K7MDENG/bPxRfiCY" + "EXAMPLEKEY",
        "sk-ant-api03-your-key-goes-here-and-is-long",
        "api_key: <YOUR_API_KEY> token=${GITHUB_TOKEN} secret: os.environ['S3_SECRET']",
        "password: password123, password = get_password(user), PASSWORD=changeme",
        "Password: required for every login. password: argon2id-hash. 密码：见保险库",
        "postgres://postgres:postgres@localhost postgres://user:${PASSWORD}@host",
        "token = process.env.OAUTH2_TOKEN; secret: my-service-v2-credentials-2025",
        "max_tokens: 4096, next_page_token: " + generated(30),
        "commit " + generated(40, "0123456789abcdef") + " task-" + generated(32),
        "-----BEGIN RSA PRIVATE" + " KEY----- starts such a file",
        pem(["..."]),
        "ghp" + "_1234567890abcdefghijklmnopqrstuvwxyz sk" + "-1234567890abcdef1234567890abcdef",
        "The password is Base64Encoded. | Password | Argon2id-v19 | password: getPasswordFromVault",
        "Password: PBKDF2-derived, password: Argon2id, password: 1Password, 密码：SHA256-hashed",
        "The password column is varchar255. The password bug is JIRA-48213. 密码字段是 varchar255。",
        "The password was changed on 2026-03-14. The password is SCRAM-SHA-256. PWD=/home/ann2024",
        'sshpass -p "$PASS1234" ssh db; docker run -p 8080:8080 app; the crash was identified by ticket4821',
        "ssh -o PreferredAuthentications=password root@10.0.4.17, password: 'test123'",
        "the token colorBlue500Alpha20, token useAuth0TokenSilently",
        "Send the password to user2, the password is 1024 bits, password: sha256",
        "password: mandatory\npassword: keychain\npassword = swordfish\nRABBITMQ_PASSWORD=rabbitmq\n",
        "pass: 1204\nfirst pass: x2beta\npass=phase1\npw: 1920px\nNOPASSWD: systemctl\n忘记密码 -> step2\n",
        "the password `textbox` is hidden, mysql -p3306, postgres://bob:hunter2@localhost/app",
        "password = pwd2, 密码为 8-20 位, 密码：6~18位",
        "password: db-creds-v2\npassword: JIRA-4821\npassword: min-8\npassword: db-1.env\npass: step-2\n",
        "password: vault-prod-1\npassword: min-12-chars\npassword: x509-cert\n",
        "pass: py3.11\nsrc/p/w: build2\nhttp/w: node18\ngroupsw: wheel2\n",
        "密码使用 AES256 加密，密码用 bcrypt 保存，密码用 SM3 散列。Use field2 as the password, or step2.",
        "password: varchar64, reset_password: 3600, the password field2, password: **required**",
        " curl -u user:$PASSWORD, mysql -u root -p shop_production2",
        "password: userEnteredPhrase, password = newPwdValue, the secret arn:aws:kms:us-east-1:111122223333",
        "fixed the token refresh in 3f9a1c2, token PR-1234/fix-oauth2-v3, secret src/v2/k8s/s3-b2.yaml",
    ],
)
def test_placeholders_and_ordinary_text_are_not_secrets(text):
    assert find_secrets(text) == []
