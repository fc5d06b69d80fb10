from mashq.cli import main

main()
