from pagecast.cli import main

main()
