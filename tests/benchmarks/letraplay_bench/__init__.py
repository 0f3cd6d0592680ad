"""The parts of the Letraplay benchmark that share nothing with the engine."""
