from gm_assistant.terminal.cli import run_and_exit

run_and_exit()
