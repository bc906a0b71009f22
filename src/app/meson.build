app_main = []
