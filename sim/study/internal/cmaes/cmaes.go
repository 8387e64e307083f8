// Package cmaes drives gonum's CMA-ES a whole generation at a time, for a caller that scores points in batches and
// with noise. [optimize.Minimize] would ask for one point at a time, and answer with the luckiest.
package cmaes

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize"
)

// A Search is a fixed amount of climbing. The same search with the same scores visits the same points.
type Search struct {
	Start       []float64
	Spread      float64 // the standard deviation of the first generation around Start
	Population  int
	Generations int
	Seed        uint64
}

// Maximize returns the centre of the best points of the last generation. Scores are compared only within a generation.
func (s Search) Maximize(score func(points [][]float64) ([]float64, error)) ([]float64, error) {
	asked, told := s.launch()
	defer func() {
		told <- optimize.Task{Op: optimize.PostIteration}
		close(told)
		for range asked {
		}
	}()
	centre := s.Start
	for range s.Generations {
		tasks, points := make([]optimize.Task, s.Population), make([][]float64, s.Population)
		for i := range tasks {
			tasks[i] = <-asked
			points[i] = slices.Clone(tasks[i].X)
		}
		scores, err := score(points)
		if err != nil {
			return nil, err
		}
		for i, task := range tasks {
			task.F = -scores[i]
			told <- task
		}
		centre = centreOfBest(points, scores)
		verdict := <-asked
		if verdict.Op == optimize.MethodDone {
			break
		}
		told <- verdict
	}
	return centre, nil
}

// launch starts the method, with a task for each point so that it asks for a generation at once.
func (s Search) launch() (asked <-chan optimize.Task, told chan<- optimize.Task) {
	dim := len(s.Start)
	// The method samples by its covariance alone, so the spread goes there and not into the step size.
	var covariance mat.Cholesky
	covariance.Factorize(mat.NewDiagDense(dim, slices.Repeat([]float64{s.Spread * s.Spread}, dim)))
	method := &optimize.CmaEsChol{
		InitStepSize: 1,
		InitCholesky: &covariance,
		Population:   s.Population,
		StopLogDet:   math.NaN(),
		ForgetBest:   true,
		Src:          rand.NewPCG(s.Seed, 0),
	}
	tasks := make([]optimize.Task, method.Init(dim, s.Population))
	for i := range tasks {
		tasks[i].Location = &optimize.Location{X: slices.Clone(s.Start)}
	}
	operations, results := make(chan optimize.Task, len(tasks)), make(chan optimize.Task, len(tasks))
	go method.Run(operations, results, tasks)
	return operations, results
}

// centreOfBest returns the mean of the best third of the points.
func centreOfBest(points [][]float64, scores []float64) []float64 {
	order := make([]int, len(points))
	floats.ArgsortStable(slices.Clone(scores), order)
	best := order[len(order)*2/3:]
	centre := make([]float64, len(points[0]))
	for _, i := range best {
		floats.AddScaled(centre, 1/float64(len(best)), points[i])
	}
	return centre
}
