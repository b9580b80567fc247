from psirun_print.jobs.atomic import write_atomically as write_atomically
