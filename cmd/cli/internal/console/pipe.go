package console

import "io"

// A Pipe is a writer whose reader may leave early, as head does, without that being an error.
type Pipe struct{ io.Writer }

// Write implements [io.Writer].
func (p Pipe) Write(data []byte) (int, error) {
	n, err := p.Writer.Write(data)
	if readerLeft(err) {
		return len(data), nil
	}
	return n, err
}
