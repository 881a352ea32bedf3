require('wordhint')
