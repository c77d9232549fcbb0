import subprocess

from skillmem.hooks.background import launch


def test_on_windows_background_work_gets_a_hidden_console_and_is_not_detached(monkeypatch):
    flags = {"CREATE_NO_WINDOW": 0x08000000, "CREATE_NEW_PROCESS_GROUP": 0x200, "DETACHED_PROCESS": 0x8}
    for name, value in flags.items():
        monkeypatch.setattr(subprocess, name, value, raising=False)
    started = []
    monkeypatch.setattr(subprocess, "Popen", lambda _, **options: started.append(options["creationflags"]))
    launch("claude", ["sync"])
    assert started == [0x08000200]
