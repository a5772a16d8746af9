"""Why a pod is Pending."""
