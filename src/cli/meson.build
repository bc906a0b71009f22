cli_main = []
