agent = 7
