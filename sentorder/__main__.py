from sentorder.cli import main

main()
