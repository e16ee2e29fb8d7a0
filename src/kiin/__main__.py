from kiin.cli import main

main()
