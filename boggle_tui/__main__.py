from boggle_tui.cli.boggle import main

main()
