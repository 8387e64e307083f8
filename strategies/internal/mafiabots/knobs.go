package mafiabots

import (
	"os"
	"strconv"
	"strings"
)

var K = func() (k [32]float64) {
	k = [32]float64{0: 1, 1: 0.05, 2: 0.85, 3: 0.1, 4: 1, 5: 0.25, 6: 0.3, 7: 0.3, 8: 0.02, 9: 0.9, 10: 0.5, 11: 0.3, 12: 0.5, 13: 3, 14: 0.3, 15: 0.1, 16: 3, 17: 20, 18: 1, 19: 4, 20: 0.3, 21: 0.1, 22: 1.4, 23: 0.35, 24: 0.4, 25: 0.7, 26: 0.8, 27: 1, 28: 0.35, 29: 0.6, 30: 0.3, 31: 1}
	for _, f := range strings.Fields(os.Getenv("K")) {
		a, b, _ := strings.Cut(f, "=")
		i, _ := strconv.Atoi(a)
		k[i], _ = strconv.ParseFloat(b, 64)
	}
	return k
}()
