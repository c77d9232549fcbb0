"""The remote branch that a notebook syncs with: choosing it, fetching it and pushing to it."""

import os
import re
from dataclasses import dataclass, replace
from subprocess import CompletedProcess

from skillmem.config.settings import Settings
from skillmem.git.copies import unborn_default
from skillmem.git.objects import resolve
from skillmem.git.run import Git, GitError, error_output
from skillmem.sync.address import (
    Address,
    parse_address,
    remote_failure,
    with_credentials,
    with_token,
    without_tokens,
)
from skillmem.sync.repository import Repository

_HEADS = "refs/heads/"
_CONFIG = (("http.lowSpeedLimit", "1"), ("http.lowSpeedTime", "20"), ("credential.interactive", "false"))


@dataclass(eq=False, repr=False)
class Remote:
    name: str
    address: Address
    git: Git
    branch: str = ""

    @property
    def tracking(self) -> str:
        return f"refs/remotes/{self.name}/{self.branch}"

    def fetch(self) -> str | None:
        """The branch's newest commit, or None while there is no such branch."""
        options = ("--quiet", "--prune", "--no-tags", "--no-recurse-submodules", "--no-write-fetch-head")
        upkeep = [] if os.urandom(1)[0] < 16 else ["--no-auto-gc"]  # Now and then is enough.
        self.call("fetch", *options, *upkeep, "--", self.name, f"+{_HEADS}*:refs/remotes/{self.name}/*")
        return resolve(self.git, self.tracking)

    def push(self, commit: str) -> str | None:
        """Why the remote rejected the commit, or None if it took it."""
        options = ("--porcelain", "--no-follow-tags", "--no-recurse-submodules", "--no-signed")
        done = self.call("push", *options, "--", self.name, f"{commit}:{_HEADS}{self.branch}")
        rejected = re.search(r"(?m)^!\t.*\t(.*)", done.stdout.decode(errors="replace"))
        return without_tokens(f"{rejected[1]} {error_output(done)}", self.address) if rejected else None

    def call(self, *arguments: str) -> "CompletedProcess[bytes]":
        try:
            done = self.git.attempt(*arguments)
        except GitError as error:
            raise remote_failure(str(error), self.address) from error
        if done.returncode and b"\n!\t" not in done.stdout:
            raise remote_failure(error_output(done), self.address)
        return done


def configured_address(repository: Repository) -> Address | None:
    url = repository.config.get(f"remote.{remote_name(repository)}.url")
    # Git reads a relative path from the notebook, not from the working folder.
    return (Address(url) if url.startswith(".") else parse_address(url)) if url else None


def open_remote(repository: Repository, address: Address, settings: Settings) -> tuple[Remote, str | None]:
    """Fetch from this address, which from now on is the one to sync with. Returns its newest commit too."""
    git, local, earlier = repository.git, repository.branch, configured_address(repository)
    name, address = remote_name(repository), with_token(address, settings.cnb)
    config = [*git.config, *_CONFIG]
    stored = repository.config.get(f"remote.{name}.url", "")
    if earlier and earlier.token:  # Git would pass a stored URL on as an argument, token and all.
        config.append((f"url.{earlier.url}.insteadOf", stored))
    online = replace(git, config=tuple(config), timeout=settings.sync.timeout)
    remote = Remote(name, address, with_credentials(online, address))
    branch = repository.config.get(f"branch.{local}.merge", "").removeprefix(_HEADS)
    tracked = repository.config.get(f"branch.{local}.remote") == name
    # The address may also have been changed with git.
    is_same = earlier and earlier.url == address.url == repository.config.get("skillmem.url", address.url)
    if is_same and branch and tracked:
        remote = replace(remote, branch=branch)
        if "skillmem.url" not in repository.config:
            git.run("config", "skillmem.url", address.url)
        if (newest := remote.fetch()) or not _branches(git, name):
            return remote, newest
    # A first address is kept for when the network is back. A second must answer before it replaces one.
    if not earlier:
        _save(git, name, address)
    last = repository.seen(remote.tracking)
    branch = _choose_branch(repository, remote, local, _branches(git, name, last) if last else [])
    if earlier and earlier.url != address.url:
        _save(git, name := name if repository.is_ours else "skillmem", address)
    if not is_same and ("skillmem.url" in repository.config or repository.is_ours):
        # What another repository lacks was not taken off it by a forced push.
        for stale in {branch, *_branches(git, name)}:
            git.run("update-ref", "-d", ref := f"refs/remotes/{name}/{stale}")
            repository.set_seen(ref, "")
    if repository.is_ours and local != branch:
        git.run("branch", "-M", local := branch)
    git.run("config", f"branch.{local}.remote", name)
    git.run("config", f"branch.{local}.merge", _HEADS + branch)
    git.run("config", "skillmem.url", address.url)
    renamed = replace(remote, name=name, branch=branch)
    if last:  # A rewrite must still show under the branch's new name.
        repository.set_seen(renamed.tracking, last)
    return renamed, renamed.fetch()


def _branches(git: Git, name: str, containing: str | None = None) -> list[str]:
    """The remote's branches as they were last fetched."""
    options = ["--format=%(refname)", *([f"--contains={containing}"] if containing else [])]
    refs = git.output("for-each-ref", *options, prefix := f"refs/remotes/{name}/").splitlines()
    return [ref.removeprefix(prefix) for ref in refs if ref != f"{prefix}HEAD"]


def _save(git: Git, name: str, address: Address) -> None:
    git.run("config", f"remote.{name}.fetch", f"+{_HEADS}*:refs/remotes/{name}/*")
    git.run("config", f"remote.{name}.url", address.url)


def _choose_branch(repository: Repository, remote: Remote, local: str, heirs: list[str]) -> str:
    """The remote's default branch, unless the user is at work on another.

    After a rename, `heirs` are the branches that have the old one's commits.
    """
    listing = os.fsdecode(remote.call("ls-remote", "--symref", "--", remote.address.url).stdout)
    branches: list[str] = re.findall(rf"(?m)^\w+\t{_HEADS}([^-].*)", listing)
    named = re.findall(rf"(?m)^ref: {_HEADS}(.+)\tHEAD$", listing)
    own = [] if repository.is_ours else [local]
    if not branches:
        return unborn_default(remote.git, remote.address.url) or local
    branches = [name for name in branches if name in heirs] or branches
    chosen: str = next(name for name in (*own, *named, "main", "master", *branches) if name in branches)
    others = (key for key in repository.config if key.endswith(".merge") and key != f"branch.{local}.merge")
    return local if any(repository.config[key] == _HEADS + chosen for key in others) else chosen


def remote_name(repository: Repository) -> str:
    names = [found[1] for key in repository.config if (found := re.fullmatch(r"remote\.(.+)\.url", key))]
    wanted = (repository.config.get(f"branch.{repository.branch}.remote", ""), "origin", *names)
    return next((name for name in wanted if name in names), "origin")
