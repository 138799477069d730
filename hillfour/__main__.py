from hillfour.cli import main

raise SystemExit(main())
