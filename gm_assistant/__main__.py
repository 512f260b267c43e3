from gm_assistant.terminal.cli import main

raise SystemExit(main())
